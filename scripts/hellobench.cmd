@echo off
rem The hellobench command. Try: scripts\hellobench --help
setlocal

call "%~dp0find-java.cmd" || exit /b 2

set "HELLOBENCH_JAR=%~dp0..\harness\core\target\hellobench.jar"
if not exist "%HELLOBENCH_JAR%" goto unbuilt

rem The two flags keep the harness's own collector and compiler from disturbing a measurement.
"%HELLOBENCH_JAVA%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -jar "%HELLOBENCH_JAR%" %*
exit /b %ERRORLEVEL%

:unbuilt
>&2 echo hellobench: not built yet. Run "mvn verify" in "%~dp0..".
exit /b 2
