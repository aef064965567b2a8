import pytest

from dixitdesk import __version__
from dixitdesk.ui.kit.text import Text
from dixitdesk.ui.screens.about import licence_files, paged


def shown(app):
    return " ".join(text.text() for text in app.page.findChildren(Text))


def test_about_gives_the_version_and_leads_to_the_licences(app):
    app.press("Settings")
    app.press("About")
    for words in (f"Version {__version__}", "unofficial", "none of the publishers’ art", "Roubira"):
        assert words in shown(app)
    app.press("Licences")
    app.press("GNU LGPL 3")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in shown(app)
    app.press("Next page")
    assert "Page 2 of" in shown(app)
    assert "Combined Libraries" in shown(app)
    assert app.window.focusWidget() is app.find("Next page")


@pytest.mark.parametrize("owner", ["Atkinson Hyperlegible", "Lora", "Qt", "wordfreq, Sentence Transformers"])
def test_a_licence_loses_no_word_to_its_pages(owner):
    text = licence_files()[owner].read_text(encoding="utf-8")
    assert [word for page in paged(text) for paragraph in page for word in paragraph.split()] == text.split()
