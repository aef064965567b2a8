from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from dixitdesk.ui.decks.reframing.crop_view import CropView
from dixitdesk.ui.shell.job_dialog import JobDialog
from tests.decks.pictures import flag
from tests.decks.test_framing import add
from tests.support.dixit_steps import cards


def sizes(app):
    return [
        QImage(card.file).size().toTuple()
        for card in app.context.data.deck_store.named("Ours").cards.values()
    ]


def test_a_picture_is_reframed_by_pointer_and_keys_and_then_the_whole_deck(app, qtbot):
    add(app.context.data.deck_store, flag((450, 300)), flag((300, 300)), flag((100, 150)))
    app.press("Cards")
    app.press("Ours")
    app.press(cards(app)[0])
    app.press("Reframe")
    [view] = app.all(CropView)
    assert app.find("Show it whole").isChecked()
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(5, view.height() // 2))
    assert (app.find("Fill the card").isChecked(), view.crop.box(450, 300)) == (True, (0, 0, 200, 300))
    app.key(Qt.Key.Key_Right)
    assert round(view.crop.box(450, 300).left) == 16
    app.key(Qt.Key.Key_Plus)
    app.press("OK")
    assert sizes(app)[0] == (174, 261)

    app.press("Reframe")
    app.press("Show it whole")
    assert app.all(CropView)[0].card_pixels().size().toTuple() == (450, 300)
    app.press("Cancel")
    app.press("Close")
    for action, expected in {
        "Make them fill their cards": [(174, 261), (200, 300), (100, 150)],
        "Show them all whole": [(450, 300), (300, 300), (100, 150)],
    }.items():
        app.press("Reframe all")
        app.press(action)
        qtbot.waitUntil(lambda: not isinstance(app.window.overlay, JobDialog), timeout=60_000)
        assert (sizes(app), app.window.overlay) == (expected, None)
    assert len(list((app.context.data.folders.decks / "pictures").glob("*.jpg"))) == 3
