@echo off
rem Exports Pip, builds the sample games and starts one on that export.
setlocal
set "MAIN="
if "%~1"=="first" set "MAIN=lwjgl.FirstCharacter"
if "%~1"=="stars" set "MAIN=lwjgl.StarCatch"
if "%~1"=="lantern" set "MAIN=lwjgl.Lantern"
if "%~1"=="snowballs" set "MAIN=gdx.SnowballFight"
if "%~1"=="crowd" set "MAIN=gdx.CrowdDemo"
if not defined MAIN (
  echo usage: samples\run first^|stars^|lantern^|snowballs^|crowd 1>&2
  exit /b 2
)

cd /d "%~dp0.."
set "BUILT=%CD%\target\samples"
call .\rig2d.cmd export samples\pip\pip.rig.toml -o "%BUILT%\pip" >nul || exit /b 1
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip "-Dbuild.folder=target/samples" "-Dsamples.libraries=%BUILT%\lib" --projects samples --also-make package || exit /b 1
java -cp "%BUILT%\lib\*" org.rig2d.samples.%MAIN% "%BUILT%\pip\pip.rig.toml"
