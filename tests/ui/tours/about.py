from dixitdesk.ui.screens.settings import SettingsScreen


def tour(app, names, clue):
    app.window.push(SettingsScreen(app.context))
    app.press(app.tr("Vision", "Let computers see…"))
    yield "picture-model-offer"
    app.press(app.tr("Vision", "Not now"))
    app.press(app.tr("About", "About"))
    yield "about"
    app.press(app.tr("About", "Licences"))
    yield "licences"
    app.press("GNU LGPL 3")
    yield "licence"
