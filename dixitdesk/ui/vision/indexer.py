"""Has the picture model look at cards in the background, for as long as a screen is open."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QObject, Slot

from dixitdesk.engine.errors import Refusal
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.vision.model_files import is_installed

if TYPE_CHECKING:
    from dixitdesk.storage.decks.deck_store import DeckStore
    from dixitdesk.vision.embedder import WorkerEmbedder


class PictureIndexer(QObject):
    """Owns the picture model's process, if the model is installed, and ends it with its parent."""

    def __init__(self, parent: QObject, context: AppContext, *, needed: bool = True) -> None:
        super().__init__(parent)
        self._screen, self._context = parent, context
        self.embedder: WorkerEmbedder | None = None
        self._asked: list[str] = []
        self._done: set[str] = set()
        self.task: BackgroundTask[None] | None = None
        if needed and is_installed(folder := context.data.folders.picture_model):
            # Lazy, since most evenings need no worker process.
            from dixitdesk.vision import embedder

            self.embedder = embedder.WorkerEmbedder(folder)
            parent.destroyed.connect(self._close)
            if application := QCoreApplication.instance():
                application.aboutToQuit.connect(self._close)

    def index(self, cards: Iterable[str]) -> None:
        """In that order, instead of what was asked before. Each also gets its guessed subjects."""
        if self.embedder is None or (asked := list(cards)) == self._asked:
            return
        self._asked = asked
        if self.task is not None:
            self.task.discard()
        work = partial(_index, self.embedder, self._context.data.deck_store, asked, self._done)
        self.task = BackgroundTask(self, work, self._finish)
        self.task.progressed.connect(self._add_guesses)

    @Slot()
    def _add_guesses(self) -> None:
        """The first hand may show before the model has seen it."""
        for button in self._screen.findChildren(CardButton):
            if button.card.id in self._done:
                button.add_guess(self._context.data.deck_store.card(button.card.id))

    def _finish(self, outcome: Future[None]) -> None:
        self.task = None
        outcome.result()
        # A message would cover the hand of whoever is choosing. The next call finds the failure again.
        if self.embedder and self.embedder.failure and not self._context.stack.screen_user.secret:
            title = self._context.language.translate("Vision", "The picture model")
            failure, self.embedder = self.embedder.failure, None
            self._context.messages.report(title, failure)

    @Slot()
    def _close(self) -> None:
        if self.embedder is not None:
            self.embedder.close()


def _index(
    embedder: "WorkerEmbedder",
    deck_store: "DeckStore",
    cards: Sequence[str],
    done: set[str],
    task: BackgroundTask[Any],
) -> None:
    from dixitdesk.bots.dixit.picture_fit import subjects_of

    pictures = deck_store.pictures
    for card in (deck_store.card(each) for each in cards if each not in done):
        if task.isInterruptionRequested():
            return
        vector = embedder.picture_vector(card)
        if vector is not None and pictures.holds(card.id) and not pictures.has_guess(card.id):
            # A full disk is reported when a move cannot be saved, which matters more.
            with suppress(Refusal):
                pictures.set_guess(card.id, {code: subjects_of(vector, code) for code in LANGUAGE_NAMES})
        done.add(card.id)
        task.progressed.emit(len(done), len(cards))
