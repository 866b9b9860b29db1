@echo off
rem Starts Rig2D from its jars. JAVA_HOME picks the Java, and RIG2D_OPTS adds options for it, such as -Xmx4g.
setlocal DisableDelayedExpansion
if not defined RIG2D_ROOT set "RIG2D_ROOT=%~dp0.."
if not defined RIG2D_LIB set "RIG2D_LIB=%RIG2D_ROOT%\lib"
rem Java reads its own options in the system's code page. Short names fit that, whatever script a folder is named in.
for %%R in ("%RIG2D_ROOT%") do set "RIG2D_ROOT=%%~fsR"
for %%R in ("%RIG2D_LIB%") do set "RIG2D_LIB=%%~fsR"
set "JARS=%RIG2D_LIB%\*"
if defined RIG2D_CLASSPATH set "JARS=%JARS%;%RIG2D_CLASSPATH%"

set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if exist "%JAVA%" goto run
set "JAVA=java"
java -version >nul 2>nul
if not errorlevel 1 goto run
echo rig2d: Java 17 or newer is needed; install it, or set JAVA_HOME 1>&2
exit /b 1

:run
"%JAVA%" -Xlog:disable -XX:MaxRAMPercentage=50 -Dfile.encoding=UTF-8 "-Drig2d.root=%RIG2D_ROOT%" %RIG2D_OPTS% -cp "%JARS%" org.rig2d.app.Main %*
exit /b %ERRORLEVEL%
