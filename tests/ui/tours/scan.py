from dixitdesk.ui.decks.screen import DecksScreen
from tests.support.scan_steps import table_photo, wait, without_workers


def tour(app, names, _):
    folder = app.context.data.folders.data
    app.window.push(DecksScreen(app.context))
    app.press(app.tr("Scan", "Photograph your cards"))
    yield "how-to"
    with without_workers():
        photos = [table_photo(folder / f"{name}.png", "whale-town") for name in "ab"]
        app.window.take_files([table_photo(folder / "bare.png"), *photos])
        wait(app)
    yield "review"
    app.press(app.tr("Scan", "Card {number}").format(number=2))
    yield "outline"
    app.window.pop(to_home=True)
