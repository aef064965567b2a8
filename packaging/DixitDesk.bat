@echo off
rem Double-click this on Windows to start DixitDesk.
setlocal

rem Each is tried for real: "python" may be only the Microsoft Store's stand-in.
for %%P in ("py -3" "python" "python3" "py -3.15" "py -3.14" "py -3.13" "py -3.12" "py -3.11") do (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && (
        set "PYTHON=%%~P"
        goto launch
    )
)

chcp 65001 >nul
set "LOCALE=en"
for /f "tokens=3" %%L in ('reg query "HKCU\Control Panel\International" /v LocaleName 2^>nul') do set "LOCALE=%%L"
if /i "%LOCALE:~0,2%"=="fr" (
    echo DixitDesk a besoin de Python 3.11 ou plus récent. Installez-le depuis cette page, puis réessayez :
) else if /i "%LOCALE:~0,2%"=="nl" (
    echo DixitDesk heeft Python 3.11 of nieuwer nodig. Installeer het via deze pagina en probeer het opnieuw:
) else (
    echo DixitDesk needs Python 3.11 or newer. Install it from this page, then try again:
)
echo     https://www.python.org/downloads/
pause
exit /b 1

:launch
call %PYTHON% "%~dp0launch.py" %*
set "CODE=%ERRORLEVEL%"
if not "%CODE%"=="0" pause
exit /b %CODE%
