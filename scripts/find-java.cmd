@echo off
rem Called by the launchers. Sets HELLOBENCH_JAVA to a Java 17 or newer, or says what to do.
rem Like Maven, it tries JAVA_HOME first, then the PATH.

set "HELLOBENCH_JAVA=java"
if defined JAVA_HOME set "HELLOBENCH_JAVA=%JAVA_HOME:"=%\bin\java.exe"

set "HELLOBENCH_JAVA_VERSION="
for /f "tokens=2,3" %%a in ('call "%HELLOBENCH_JAVA%" -version 2^>^&1') do if "%%a"=="version" set "HELLOBENCH_JAVA_VERSION=%%~b"
if not defined HELLOBENCH_JAVA_VERSION goto missing
for /f "delims=.-+" %%v in ("%HELLOBENCH_JAVA_VERSION%") do if %%v LSS 17 goto old
exit /b 0

:missing
>&2 echo hellobench: cannot run "%HELLOBENCH_JAVA%". Install JDK 17 or newer, and set JAVA_HOME to its folder.
exit /b 2

:old
>&2 echo hellobench: needs Java 17 or newer, but "%HELLOBENCH_JAVA%" is Java %HELLOBENCH_JAVA_VERSION%. Install a newer JDK, and set JAVA_HOME to its folder.
exit /b 2
