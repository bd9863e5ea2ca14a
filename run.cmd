@echo off
rem .\run            play, after installing the Python packages
rem .\run test ...   run the tests on all cores; --slow adds the long ones
rem .\run ...        any clauseboard command, such as .\run best --level hard
setlocal
set "check=import sys, ensurepip; sys.exit(sys.version_info < (3, 10))"

set "python=py -3"
call %python% -c "%check%" >nul 2>nul
if %errorlevel% equ 0 goto launch
set "python=python"
call %python% -c "%check%" >nul 2>nul
if %errorlevel% equ 0 goto launch

echo Clauseboard needs Python 3.10 or later, and SWI-Prolog. Install them, then open a new terminal: 1>&2
echo     winget install Python.Python.3.12 1>&2
echo     winget install SWI-Prolog.SWI-Prolog 1>&2
set status=1
goto end

:launch
%python% "%~dp0tools\launch.py" %*
set status=%errorlevel%

:end
rem After a double click, the console would close before the reason could be read.
if %status% equ 1 if "%~1"=="" pause 1>&2
exit /b %status%
