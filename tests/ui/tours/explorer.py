"""Knows no screen: it presses what it has not pressed before, and stops wherever it has not been."""

import re
from collections import Counter
from random import Random

from PySide6.QtWidgets import QFileDialog

from dixitdesk.ui.kit.buttons import Choice, Switch
from dixitdesk.ui.shell.dialogs import Dialog
from dixitdesk.ui.shell.file_browser import FileBrowser
from dixitdesk.ui.table.scene import Scene

STEPS = 260


def whereabouts(app):
    top = app.window.top
    title = re.sub(r"\S*-\S*|\d+", "", top.title) if isinstance(top, Dialog) else ""
    return type(top).__name__, *(type(scene).__name__ for scene in top.findChildren(Scene)), title[:14]


def tour(app, names, _):
    random, pressed, seen = Random(1), Counter(), set()
    for _ in range(STEPS):
        for field, name in zip(app.name_fields(), names, strict=False):
            field.setText(name)
        if isinstance(app.window.overlay, FileBrowser):
            # It would read and write outside the test's folder.
            app.window.overlay.dismiss()
        here = whereabouts(app)
        if here not in seen:
            seen.add(here)
            yield "-".join(here).replace("/", "")

        def key(button, here=here):
            return here, type(button), re.sub(r"\d+|[:,].*", "", button.accessibleName())[:12]

        # Settings are left alone, since the walk sets them.
        buttons = [each for each in app.all() if each.isEnabled() and not isinstance(each, Choice | Switch)]
        button = min(buttons, key=lambda each: (pressed[key(each)], random.random()))
        pressed[key(button)] += 1
        button.click()
        app.settle()
        for dialog in filter(QFileDialog.isVisible, app.window.findChildren(QFileDialog)):
            dialog.reject()
            app.window.activateWindow()
