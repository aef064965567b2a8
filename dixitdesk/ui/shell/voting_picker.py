"""The question of how a table votes, which set-up and the settings both ask."""

from PySide6.QtWidgets import QWidget

from dixitdesk.storage.settings import Voting
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.pickers import picker, question_row


def voting_row(context: AppContext, on_chosen: Action) -> QWidget:
    language, settings = context.language, context.settings
    question = language.translate("Voting", "How do you vote?")
    captions = {
        Voting.HANDS: language.translate("Voting", "By a show of hands"),
        Voting.TYPED: language.translate("Voting", "By typing in secret"),
        Voting.CURTAIN: language.translate("Voting", "Behind the curtain"),
    }
    about = language.translate(
        "Voting",
        "A show of hands is quickest: everyone shows a card’s number on their fingers at the same moment. "
        "Phones and computers always vote in secret.",
    )

    def choose(voting: Voting) -> None:
        settings.store(settings.current.with_voting(voting))
        on_chosen()

    def ask() -> None:
        context.stack.open_overlay(
            picker(language, question, captions, settings.current.voting, choose, about)
        )

    return question_row("voting", question, captions[settings.current.voting], ask)
