@echo off
rem Runs build.sh with MSYS2's UCRT64 tools. scripts/msys2.sh holds what differs there.
setlocal
if "%~1"=="--help" goto usage
if "%~1"=="/?" goto usage
for %%c in ("" "build" "run" "test" "game" "release" "example" "clean" "--version") do if "%~1"=="%%~c" goto build
call :usage 1>&2
exit /b 2

:build
if not defined MSYS2_ROOT set "MSYS2_ROOT=C:\msys64"
if not exist "%MSYS2_ROOT%\usr\bin\bash.exe" goto no_msys2
set MSYSTEM=UCRT64
set CHERE_INVOKING=yes
set "script=%~dp0build.sh"
"%MSYS2_ROOT%\usr\bin\bash.exe" --login "%script:\=/%" %*
exit /b %errorlevel%

:no_msys2
1>&2 echo Building on Windows needs MSYS2, which is not in "%MSYS2_ROOT%".
1>&2 echo Install it with "winget install MSYS2.MSYS2", and run this again. That installs everything else.
1>&2 echo If it is in another folder, set MSYS2_ROOT to that.
exit /b 1

:usage
echo Usage: build.bat [COMMAND]
echo.
echo   (none)           build the game, its library and the tools into build\dev
echo   run [ARGS]       build, then play with live reload
echo   test [NAME]      the quick tests, or one test or replay by name
echo   example [NAME]   build and play a game from examples\ (default: balloon)
echo   game             rebuild only the library
echo   release          build the shipped game into build\release
echo   clean            remove what was built
echo.
echo MSYS2_ROOT is the folder of MSYS2 (default: C:\msys64). Missing packages are installed there.
exit /b 0
