"""Renaming, merging and forgetting one of the family."""

from collections.abc import Callable
from functools import partial

from dixitdesk.engine.errors import BadSetup
from dixitdesk.engine.refusals import Code
from dixitdesk.storage.family.records import FamilyRecords, Member
from dixitdesk.typed_text import tidy
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.pickers import picker
from dixitdesk.ui.shell.text_prompt import TextPrompt


class MemberActions:
    """The buttons and dialogs that change a member. `on_changed` gets their name, or None once forgotten."""

    def __init__(
        self,
        context: AppContext,
        records: FamilyRecords,
        member: Member,
        on_changed: Callable[[str | None], object],
    ) -> None:
        self._context, self._records, self._member, self._on_changed = context, records, member, on_changed
        self._language, self._name = context.language, member.person.name

    def buttons(self) -> list[PushButton]:
        language = self._language
        actions = {
            language.translate("Player", "Rename"): self._ask_name,
            language.translate("Player", "Merge"): self._ask_whom,
            language.translate("Player", "Forget"): self._ask_to_forget,
        }
        # A bound method alone would not keep this object alive.
        return [PushButton(caption, partial(action)) for caption, action in actions.items()]

    def _ask_name(self) -> None:
        next_step: list[Callable[[], object]] = []

        def accept(name: str) -> None:
            other = self._records.named(name)
            if other is None or other is self._member:
                self._rename(name)
                next_step.append(partial(self._on_changed, tidy(name)))
            elif other.has_played_with(self._member):
                raise BadSetup(Code.TWIN_NAME, name=other.person.name)
            else:
                next_step.append(partial(self._ask_to_merge, other))

        title = self._language.translate("DixitSeats", "A new name")
        about = self._language.translate("Player", "The games, the album and the settings all follow.")
        self._ask(TextPrompt(self._language, title, about, self._name, accept, lambda: next_step.pop()()))

    def _ask_whom(self) -> None:
        language = self._language
        others = {
            other: other.person.name
            for other in self._records.members
            if other is not self._member and not other.has_played_with(self._member)
        }
        title = language.translate("Player", "Has {name} played under another name?").format(name=self._name)
        if others:
            about = language.translate("Player", "Choose that name, and the two records become one.")
            self._ask(picker(language, title, others, self._member, self._ask_to_merge, about))
        else:
            about = language.translate(
                "Player", "There is nobody to merge with: all the others have played in the same game."
            )
            self._context.messages.tell(title, about)

    def _ask_to_merge(self, other: Member) -> None:
        language, names = self._language, {"name": self._name, "other": other.person.name}

        def merge() -> None:
            with self._context.messages.reporting(language.translate("Player", "That did not work")):
                self._rename(other.person.name)
                self._on_changed(other.person.name)

        title = language.translate("Player", "Are {name} and {other} the same person?")
        about = language.translate("Player", "All their games will count for {other}. This cannot be undone.")
        replies = [
            DialogButton(language.translate("App", "Cancel")),
            DialogButton(language.translate("Player", "Yes, merge them"), merge),
        ]
        self._ask(Dialog(title.format(**names), about.format(**names), replies))

    def _ask_to_forget(self) -> None:
        language = self._language
        title = language.translate("Player", "Forget {name}?").format(name=self._name)
        about = language.translate(
            "Player",
            "This page, their own settings and the album’s turns that they told are removed for good. "
            "The games stay in Saved games, and still count for the others.",
        )
        replies = [
            DialogButton(language.translate("App", "Cancel")),
            DialogButton(language.translate("Player", "Forget for good"), self._forget, Icon.BIN),
        ]
        self._ask(Dialog(title, about, replies))

    def _rename(self, name: str) -> None:
        self._context.data.family.rename(self._member, name)
        self._carry_settings(tidy(name))

    def _forget(self) -> None:
        data, records = self._context.data, self._records
        with self._context.messages.reporting(self._language.translate("Player", "That did not work")):
            # The record goes last, so that after a failure its page is still there to try again.
            data.hearts.forget(lambda game_key, person: records.member_of(game_key, person) is self._member)
            self._carry_settings(None)
            data.family.forget(self._member)
            self._on_changed(None)

    def _carry_settings(self, name: str | None) -> None:
        settings = self._context.settings
        settings.store(settings.current.with_player_renamed(self._name, name))

    def _ask(self, dialog: Dialog) -> None:
        self._context.stack.open_overlay(dialog)
