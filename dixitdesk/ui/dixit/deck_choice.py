"""Which decks are mixed for a game."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import BUILT_IN, Deck
from dixitdesk.games.dixit.options import CardId
from dixitdesk.ui.decks.mixing import cards_for_game, remembered_mix
from dixitdesk.ui.decks.screen import DecksScreen
from dixitdesk.ui.dixit.setup_choices import DixitSetupChoices
from dixitdesk.ui.kit.buttons import Switch
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import column
from dixitdesk.ui.pieces.deck_words import deck_name, deck_size
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.pickers import question_row
from dixitdesk.ui.shell.screen import Screen


class DeckChoice:
    """Set-up's row for choosing decks. It changes the set-up's choices in place."""

    def __init__(self, screen: Screen, choices: DixitSetupChoices) -> None:
        self._screen, self._choices = screen, choices
        self._decks: list[Deck] = []
        self._remembered = remembered_mix(screen.context)
        self.cards: tuple[CardId, ...] = ()

    def reload(self) -> None:
        # Cards may have been photographed while the set-up was open.
        before, self._remembered = self._remembered, remembered_mix(self._screen.context)
        self._choices.decks += [deck for deck in self._remembered if deck not in before]
        self._decks = self._screen.context.data.deck_store.decks()
        self._choices.decks = [deck.id for deck in self._decks if deck.id in self._choices.decks] or [
            BUILT_IN
        ]
        self.cards = tuple(dict.fromkeys(card for deck in self._chosen() for card in deck.in_play))

    def dealt(self) -> tuple[CardId, ...]:
        return cards_for_game(self._screen.context, self._chosen())

    def build(self) -> QWidget:
        language, chosen = self._screen.language, self._chosen()
        question = language.translate("DixitSetup", "Which cards?")
        name = (
            deck_name(chosen[0])
            if len(chosen) == 1
            else language.translate("DixitSetup", "%n deck(s)", "", len(chosen))
        )
        return question_row("decks", question, f"{name} ({len(self.cards)})", partial(self._ask, question))

    def _chosen(self) -> list[Deck]:
        return [deck for deck in self._decks if deck.id in self._choices.decks]

    def _ask(self, question: str) -> None:
        language, context = self._screen.language, self._screen.context

        def switches(_: Dialog) -> QWidget:
            return column(
                *(
                    Switch(
                        f"{deck_name(deck)} · {deck_size(language, deck)}",
                        on=deck.id in self._choices.decks,
                        on_change=partial(self._toggle, deck.id),
                    )
                    for deck in self._decks
                ),
                gap=0,
            )

        replies = [
            DialogButton(language.translate("DixitSetup", "Done")),
            DialogButton(
                language.translate("DixitSetup", "Add my own cards"),
                lambda: context.stack.push(DecksScreen(context)),
                Icon.PLUS,
            ),
        ]
        dialog = Dialog(
            question,
            language.translate("DixitSetup", "Turn on several to mix them."),
            replies,
            body=switches,
            width=34,
        )
        dialog.closed.connect(self._screen.refresh)
        context.stack.open_overlay(dialog)

    def _toggle(self, deck_id: str, on: bool) -> None:
        self._choices.decks = [each for each in self._choices.decks if each != deck_id] + [deck_id] * on
