#!/bin/sh
# Double-click this on macOS to start DixitDesk.

here=$(dirname "$0")

case "${LC_ALL:-${LC_MESSAGES:-$LANG}}" in
fr*)
    missing="DixitDesk a besoin de Python 3.11 ou plus récent. Installez-le depuis cette page, puis réessayez :"
    close="Appuyez sur Entrée pour fermer."
    ;;
nl*)
    missing="DixitDesk heeft Python 3.11 of nieuwer nodig. Installeer het via deze pagina en probeer het opnieuw:"
    close="Druk op Enter om te sluiten."
    ;;
*)
    missing="DixitDesk needs Python 3.11 or newer. Install it from this page, then try again:"
    close="Press Enter to close."
    ;;
esac

stay_open() {
    echo "$close" >&2
    read -r _
    exit "$1"
}

for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 \
    /Library/Frameworks/Python.framework/Versions/Current/bin/python3 \
    /opt/homebrew/bin/python3 /usr/local/bin/python3; do
    python=$(command -v "$name") || continue
    # Apple's own python3 is too old, and merely running it offers to install the developer tools.
    [ "$python" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" "$here/launch.py" "$@" || stay_open $?
        exit 0
    fi
done

printf '%s\n    https://www.python.org/downloads/\n' "$missing" >&2
stay_open 1
