"""Failures that end in advice rather than in a traceback."""

import errno

from launcher.messages import Message, say


class LaunchError(Exception):
    """A failure with a message for the user, and the values that fill it in."""

    def __init__(self, message: Message, **values: object) -> None:
        super().__init__(message.name)
        self.message = message
        self.values = values

    @property
    def missing_package(self) -> str:
        """The package that pip found no wheel for, if that is what went wrong."""
        return str(self.values["package"]) if self.message is Message.UNSUPPORTED else ""


def explain(error: LaunchError | OSError) -> None:
    if isinstance(error, LaunchError):
        say(error.message, **error.values)
    elif error.errno in (errno.ENOSPC, errno.EDQUOT):
        say(Message.DISK_FULL)
    else:
        say(Message.SYSTEM_REFUSED, reason=error)
