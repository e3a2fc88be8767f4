@echo off
rem Builds if needed, then runs the benchmark. It takes the options of: hellobench run
setlocal

call "%~dp0find-java.cmd"
if errorlevel 1 exit /b 2

"%HELLOBENCH_JAVA%" "%~dp0..\harness\core\src\main\java\dev\hellobench\cli\BuildIfStale.java" "%~dp0.."
if errorlevel 1 exit /b 2
"%~dp0hellobench.cmd" run %*
