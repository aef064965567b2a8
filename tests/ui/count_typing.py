"""The steps and presses that one switch needs for everyday words, from the field to Done.

The words were written down without a look at the predictions, and the typist makes no mistake.
"""

import tempfile
from pathlib import Path
from statistics import mean
from unittest import mock

from PySide6.QtWidgets import QApplication

from dixitdesk.storage.folders import Folders
from dixitdesk.ui.kit.theme import apply_style
from dixitdesk.ui.sound.speaker import Speaker
from tests.support import dixit_steps as dixit
from tests.support.drivers import open_window
from tests.support.switches import SCANS, OneSwitch

WORDS = {
    "en": "apple birthday brother castle cheese cloud courage dance elephant family fire garden ghost "
    "holiday home hope journey king laugh lonely lunch magic morning night ocean pirate rain silence "
    "sleep snow storm teacher tired train water wedding",
    "fr": "pomme anniversaire soeur château fromage nuage courage danse éléphant famille feu jardin fantôme "
    "vacances maison espoir départ roi rire solitude repas magie matin nuit océan pirate pluie silence "
    "sommeil neige orage professeur fatigue train eau mariage",
    "nl": "appel verjaardag broer kasteel kaas wolk moed dansen olifant familie vuur tuin spook vakantie "
    "huis hoop vertrek koning lachen eenzaam ontbijt magie ochtend nacht oceaan piraat regen stilte "
    "slapen sneeuw storm leraar moe trein water bruiloft",
}


def cost(app, word):
    field = app.name_fields()[0]
    field.clear()
    field.setFocus()
    app.steps = app.hits = 0
    app.fill(field, word.capitalize())
    return app.steps, app.hits


def main():
    apply_style(QApplication([]))
    for language, words in WORDS.items():
        with tempfile.TemporaryDirectory() as home, mock.patch.object(Speaker, "_send"):
            app = OneSwitch(open_window(Folders(*[Path(home)] * 3), language=language, **SCANS))
            dixit.set_up(app, ())
            steps, presses = zip(*(cost(app, word) for word in words.split()), strict=True)
            print(f"{language}: {mean(steps):.1f} steps (most {max(steps)}), {mean(presses):.1f} presses")
            app.window.shutdown()
            app.window.hide()


if __name__ == "__main__":
    main()
