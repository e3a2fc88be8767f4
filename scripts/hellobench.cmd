@echo off
rem The hellobench command. Try: scripts\hellobench --help
setlocal

call "%~dp0find-java.cmd"
if errorlevel 1 exit /b 2

set "HELLOBENCH_JAR=%~dp0..\harness\core\target\hellobench.jar"
if not exist "%HELLOBENCH_JAR%" goto unbuilt

rem The flags keep the harness's own collector and compiler from disturbing a measurement.
rem Inherited options may name a collector too, and Java refuses to start with two.
set "HELLOBENCH_COLLECTOR=-XX:+UseSerialGC"
if defined JAVA_TOOL_OPTIONS set "HELLOBENCH_COLLECTOR="
if defined JDK_JAVA_OPTIONS set "HELLOBENCH_COLLECTOR="
if defined _JAVA_OPTIONS set "HELLOBENCH_COLLECTOR="
"%HELLOBENCH_JAVA%" %HELLOBENCH_COLLECTOR% -XX:TieredStopAtLevel=1 -XX:-UsePerfData -jar "%HELLOBENCH_JAR%" %*
exit /b %ERRORLEVEL%

:unbuilt
>&2 echo hellobench: not built yet. Run "mvn verify" in "%~dp0..".
exit /b 2
