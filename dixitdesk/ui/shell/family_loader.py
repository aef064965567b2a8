"""Fetches the family's records without stalling the window."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QObject

from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.family.records import FamilyRecords
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.kit.background import BackgroundTask

# So many replay within two or three frames.
_MOST_REPLAYED_AT_ONCE = 8


def load_family(
    owner: QObject, data: UserData, on_ready: Callable[[FamilyRecords | Refusal], object]
) -> None:
    """Answers before it returns, unless many games must first be replayed on another thread."""

    def deliver(caught_up: Future[None] | None = None) -> None:
        answer: FamilyRecords | Refusal
        try:
            if caught_up:
                caught_up.result()
            elif data.family.games_behind() > _MOST_REPLAYED_AT_ONCE:
                BackgroundTask(
                    owner, lambda task: data.family.catch_up(task.isInterruptionRequested), deliver
                )
                return
            answer = data.family_records()
        except Refusal as refusal:
            answer = refusal
        on_ready(answer)

    deliver()
