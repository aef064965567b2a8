# -*- coding: utf-8 -*-  # noqa: UP009
"""Install DixitDesk in a private environment when needed, then start it. `--help` lists the verbs.

Python 2.7 must be able to read this file, to say that it is too old: no annotations, no f-strings.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    import locale
    import os

    TOO_OLD = {
        "en": "DixitDesk needs Python 3.11 or newer, and this is Python {version}.\n"
        "Install a recent one from {address} or with your package manager, then try again with it.\n",
        "fr": "DixitDesk a besoin de Python 3.11 ou plus récent, et ceci est Python {version}.\n"
        "Installez une version récente depuis {address} ou avec votre gestionnaire de paquets, "
        "puis réessayez avec celle-ci.\n",
        "nl": "DixitDesk heeft Python 3.11 of nieuwer nodig, en dit is Python {version}.\n"
        "Installeer een recente versie via {address} of met je pakketbeheerder en probeer het daarmee "
        "opnieuw.\n",
    }
    settings = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        settings.append(locale.getdefaultlocale()[0])
    language = next((setting[:2] for setting in settings if setting), "en")
    advice = TOO_OLD.get(language, TOO_OLD["en"])
    version = sys.version.split()[0]
    sys.stderr.write(advice.format(version=version, address="https://www.python.org/downloads/"))
    sys.exit(1)

if __name__ == "__main__":
    import os.path

    # Python leaves the script's folder off the path when PYTHONSAFEPATH is set.
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # noqa: PTH120

    from launcher.main import main

    sys.exit(main(sys.argv[1:]))
