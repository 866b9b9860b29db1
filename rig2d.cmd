@echo off
rem Runs Rig2D from the checkout, building it first if a source has changed.
setlocal
for %%R in ("%~dp0.") do set "RIG2D_ROOT=%%~fR"
set "BUILT=%RIG2D_ROOT%\target\launcher"
set "RIG2D_LIB=%BUILT%\lib"

if not exist "%BUILT%\stamp" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:RIG2D_ROOT; $built = (Get-Item target\launcher\stamp).LastWriteTimeUtc; $modules = Get-Item rig2d-core, polygon, ik, importers, studio, runtime-export\*, app; $sources = @(Get-Item pom.xml) + @($modules | ForEach-Object { Get-Item -LiteralPath ($_.FullName + '\pom.xml'); Get-ChildItem -Recurse -LiteralPath ($_.FullName + '\src\main') }); if ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }"
if not errorlevel 1 goto run

:build
where mvn >nul 2>nul || (
  echo rig2d: building needs Maven and JDK 17 or newer on the PATH 1>&2
  exit /b 1
)
if exist "%BUILT%" rmdir /s /q "%BUILT%"
mkdir "%BUILT%"
type nul >"%BUILT%\started"
pushd "%RIG2D_ROOT%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip "-Dbuild.folder=target/launcher" "-Dapp.libraries=%RIG2D_LIB%" --projects app --also-make package >"%BUILT%\build.log" 2>&1
set "FAILED=%ERRORLEVEL%"
popd
if not "%FAILED%"=="0" (
  type "%BUILT%\build.log" 1>&2
  echo rig2d: the build failed 1>&2
  exit /b 1
)
move "%BUILT%\started" "%BUILT%\stamp" >nul

:run
"%RIG2D_ROOT%\packaging\bin\rig2d.cmd" %*
