"""The screen on which photos of cards are chosen, checked, and added to a deck."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QStandardPaths
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from dixitdesk.decks.deck import BUILT_IN
from dixitdesk.decks.refusals import DeckCode
from dixitdesk.decks.scan.jobs import fingerprints_of
from dixitdesk.decks.scan.results import CardOutline, Fingerprint, FoundCard, ScannedPhoto
from dixitdesk.decks.scan.review import MOST_PHOTOS, Review, ReviewedCard, ReviewedPhoto
from dixitdesk.decks.sources import Source, gather
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.decks.deck_import import ImportReport
from dixitdesk.storage.decks.deck_scan import add_cards
from dixitdesk.storage.errors import reading
from dixitdesk.ui.decks.mixing import add_to_mix
from dixitdesk.ui.decks.phone_button import phone_button
from dixitdesk.ui.decks.scan.how_to import how_to
from dixitdesk.ui.decks.scan.outline_editor import OutlineEditor
from dixitdesk.ui.decks.scan.panes import ReviewPanes, card_name
from dixitdesk.ui.decks.scan.previews import decoded, new_outline
from dixitdesk.ui.decks.scan.scan_queue import ScanQueue
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import middle, named
from dixitdesk.ui.pieces import pictures
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.file_dialogs import file_dialog
from dixitdesk.ui.shell.job_dialog import JobDialog, report_dialog
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.text_prompt import TextPrompt


class ScanScreen(Screen):
    """A how-to until the first photo comes, and then the review. The deck is made if it is new."""

    def __init__(
        self,
        context: AppContext,
        on_deck: Callable[[str], None],
        deck_name: str = "",
        import_whole: Action | None = None,
    ) -> None:
        """`import_whole` is the way back, for photos that an ordinary import took for photos of cards."""
        super().__init__(context)
        self._on_deck, self._import_whole = on_deck, import_whole
        self.review, self.queue = Review(), ScanQueue(self)
        self._shown: ReviewedPhoto | None = None
        self._thumbnails: dict[CardOutline, QImage] = {}
        self._comparing: BackgroundTask[list[Fingerprint]] | None = None
        self.queue.scanned.connect(self._take_scan)
        self.destroyed.connect(decoded.cache_clear)
        self._use_deck(deck_name or self.language.translate("Scan", "Our cards"))

    @property
    def is_busy(self) -> bool:
        return bool(self.review.waiting or self._comparing)

    def add_photos(self, paths: Sequence[Path]) -> None:
        """They are scanned in the background. The files must last until their cards are added."""
        if not paths:
            return
        language, photos = self.language, self.review.photos
        title = language.translate("Scan", "No photos were added")
        with self.context.messages.reporting(title), reading(paths[0]):
            if not (sources := dict.fromkeys(gather(paths))):
                raise Refusal(DeckCode.NO_PICTURES, path=paths[0])
            known = {photo.source for photo in photos}
            new = [ReviewedPhoto(source) for source in sources if source not in known]
            if len(photos) + len(new) > MOST_PHOTOS:
                advice = language.translate(
                    "Scan", "You can check {most} photos at a time. Add them in parts."
                )
                self.context.messages.tell(title, advice.format(most=MOST_PHOTOS))
            elif new:
                # That import knows only its own photos.
                self._import_whole = None if photos else self._import_whole
                photos += new
                self._shown = new[0]
                self.queue.add([(photo.source, ()) for photo in new])
                self._redraw()

    def take_files(self, paths: Sequence[Path]) -> None:
        self.add_photos(paths)

    def unsaved_work(self) -> str:
        has_work = self.review.kept or self.review.waiting
        return self.language.translate("Scan", "These cards are not added yet") if has_work else ""

    def go_back(self) -> None:
        language, stack = self.language, self.context.stack
        if not self.unsaved_work():
            stack.pop()
            return
        replies = [
            DialogButton(language.translate("Scan", "Stay")),
            DialogButton(language.translate("Scan", "Leave without them"), stack.pop),
        ]
        stack.open_overlay(Dialog(self.unsaved_work(), "", replies))

    def build(self) -> QWidget:
        language, phone = self.language, phone_button(self, self.add_photos)
        if self._shown is None:
            choose = PushButton(
                language.translate("Scan", "Choose photos"),
                self._ask_for_photos,
                ButtonStyle.PRIMARY,
                Icon.CAMERA,
            )
            self.first_focus = choose
            return self.framed(
                language.translate("Scan", "Photograph your cards"),
                how_to(language),
                middle(phone, choose, gap=0.2),
            )
        panes = ReviewPanes(language, self.review, self._shown, self._thumbnails)
        panes.photo_shown.connect(partial(setattr, self, "_shown"))
        panes.card_opened.connect(self._edit)
        panes.card_missed.connect(self._add_missed_card)
        panes.turn_requested.connect(self._turn_all)
        panes.removal_requested.connect(lambda: self._remove([self._photo]))
        more = PushButton(language.translate("Scan", "More photos"), self._ask_for_photos, icon=Icon.CAMERA)
        # It stays enabled while the scanner works, so that it keeps the focus.
        add = PushButton(self._next_step(), self._add, ButtonStyle.PRIMARY)
        add.set_style(ButtonStyle.OUTLINED if self.is_busy or not self.review.kept else ButtonStyle.PRIMARY)
        add.guarded = True
        self.first_focus = add if self.is_busy or self.review.kept else more
        add.setEnabled(self.first_focus is add)
        footer = middle(
            named(more, "more"), phone, named(self._deck_button(), "deck"), named(add, "add"), gap=0.2
        )
        return self.framed(language.translate("Scan", "Check your cards"), panes, footer)

    @property
    def _photo(self) -> ReviewedPhoto:
        return self._shown or self.review.photos[0]

    def _deck_button(self) -> QWidget:
        if self._import_whole is None:
            caption = self.language.translate("Scan", "Deck: {name}").format(name=self._deck_name)
            return PushButton(caption, self._ask_for_deck)
        return PushButton(
            self.language.translate("Scan", "Keep the photos whole"),
            partial(self._leave_for, self._import_whole),
        )

    def _leave_for(self, action: Action) -> None:
        self.context.stack.pop()
        action()

    def _next_step(self) -> str:
        if self.is_busy:
            return self.language.translate("Scan", "Looking for cards…")
        if not self.review.kept:
            return self.language.translate("Scan", "No cards to add")
        return self.language.translate("Scan", "Add %n card(s)", "", self.review.kept)

    def _redraw(self, focus_on: str = "") -> None:
        """A page that another covers has no widgets, and is built when it returns."""
        if self.content is not None:
            self.refresh(focus_on)

    def _ask_for_photos(self) -> None:
        caption = self.language.translate("Scan", "Choose photos")
        dialog = file_dialog(self.context, caption, QStandardPaths.StandardLocation.PicturesLocation)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: self.add_photos([Path(name) for name in names]))
        dialog.open()

    def _take_scan(self, source: Source, result: ScannedPhoto | Refusal) -> None:
        before = self._next_step()
        self.review.take_scan(source, result)
        self._redraw()
        if self._next_step() != before:
            announce(self, self._next_step())

    def _edit(self, photo: ReviewedPhoto, card: ReviewedCard, *, placed: bool = True) -> None:
        def number() -> int:
            return [each for _, each in self.review.cards].index(card) + 1

        def change(outline: CardOutline, keep: bool) -> None:
            if keep or card in photo.cards:
                self.review.change(photo, card, outline, keep=keep)
                self._judge_changes(photo)
                self._redraw(f"card-{number()}")

        language = self.language
        title = (
            card_name(language, number())
            if card in photo.cards
            else language.translate("Scan", "Missed card")
        )
        self.context.stack.open_overlay(
            OutlineEditor(language, title, photo.preview, card, change, placed=placed)
        )

    def _add_missed_card(self, place: QPointF | None) -> None:
        photo = self._photo
        outline = new_outline(
            photo.preview, [card.found.outline for card in photo.cards], place or QPointF(0.5, 0.5)
        )
        self._edit(photo, ReviewedCard(FoundCard(outline)), placed=place is not None and bool(photo.cards))

    def _turn_all(self) -> None:
        for card in self._photo.cards:
            card.found = replace(card.found, outline=card.found.outline.turned())
        self._judge_changes(self._photo)
        self._redraw()

    def _judge_changes(self, photo: ReviewedPhoto) -> None:
        if outlines := [card.found.outline for card in photo.cards if not card.found.fingerprint]:
            self.queue.add([(photo.source, outlines)])

    def _remove(self, photos: Sequence[ReviewedPhoto]) -> None:
        place = self.review.photos.index(self._photo)
        self.review.remove(photos)
        self._shown = next(reversed(self.review.photos[: place + 1]), None)
        self._redraw()

    def _ask_for_deck(self) -> None:
        language, stack, deck_store = self.language, self.context.stack, self.context.data.deck_store
        title = language.translate("Decks", "A name for the new deck")

        def ask_name() -> None:
            stack.open_overlay(
                TextPrompt(language, title, "", "", lambda name: self._use_deck(deck_store.check_name(name)))
            )

        decks = [deck for deck in deck_store.decks() if deck.id != BUILT_IN]
        if not decks:
            ask_name()
            return
        replies = [
            *(DialogButton(deck.name, partial(self._use_deck, deck.name)) for deck in decks),
            DialogButton(language.translate("Scan", "A new deck"), ask_name, Icon.PLUS),
            DialogButton(language.translate("App", "Cancel")),
        ]
        stack.open_overlay(
            Dialog(language.translate("Scan", "Which deck do they go into?"), "", replies, gold=False)
        )

    def _use_deck(self, name: str) -> None:
        def compare(outcome: Future[list[Fingerprint]]) -> None:
            self._comparing = None
            self.review.compare_with(outcome.result())
            if self.review.photos:
                self._redraw()

        self._deck_name, deck = name, self.context.data.deck_store.named(name)
        if self._comparing:
            self._comparing.discard()
        self._comparing = BackgroundTask(self, lambda _: fingerprints_of(deck), compare)
        self._redraw()

    def _add(self) -> None:
        if self.is_busy:
            return
        context, language = self.context, self.language
        context.stack.open_overlay(
            JobDialog(
                context,
                language.translate("Decks", "Adding pictures to {deck}").format(deck=self._deck_name),
                language.translate("Scan", "The cards were not added"),
                partial(add_cards, context.data.deck_store, self.review.cuttings(), self._deck_name),
                partial(self._finish, list(self.review.photos)),
            )
        )

    def _finish(self, added: Sequence[ReviewedPhoto], report: ImportReport) -> None:
        language, stack = self.language, self.context.stack
        if report.imported and report.deck_id is not None:
            pictures.clear_cache()
            add_to_mix(self.context, report.deck_id)
            if len(self.review.photos) == len(added):
                self._leave_for(partial(self._on_deck, report.deck_id))
            else:
                # A phone has sent more photos meanwhile.
                self._remove(added)
                self._use_deck(self._deck_name)
        title = language.translate("Decks", "%n picture(s) added", "", report.imported)
        if report.skipped:
            left_out = language.translate("Decks", "%n file(s) left out:", "", len(report.skipped))
            ok = DialogButton(language.translate("Decks", "OK"))
            stack.open_overlay(report_dialog(language, title, left_out, report.skipped, [ok]))
        else:
            announce(stack, title)
