from dixitdesk.ui.album.turn_page import PaperTile
from tests.album.evenings import keep, played
from tests.support.drivers import ESCAPE


def tour(app, names, clue):
    keep(app.context.data, played([clue, ""], names[:4], target=1), 1)
    app.press(app.tr("Album", "Album"))
    yield "evenings"
    app.press(app.tr("Album", "Souvenir"))
    yield "souvenir"
    app.key(ESCAPE)
    app.press(app.tr("Album", "Cards"))
    app.press(app.all(PaperTile)[0])
    yield "card"
    app.key(ESCAPE)
    app.press(app.tr("Album", "People"))
    app.press(app.context.data.hearts.kept_turns()[0].storyteller.name)
    yield "person"
    app.press(app.tr("Album", "Games, wins and favourite cards"))
    yield "player"
