"""Runs the server for photos, and hands what arrives to the screen that takes it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from dixitdesk.phones.limits import Limits
from dixitdesk.phones.photos.inbox import PhotoInbox
from dixitdesk.phones.photos.site import PhotoSite
from dixitdesk.phones.server import Network, Server
from dixitdesk.storage.decks.staging import staging_in
from dixitdesk.ui.phones import networks
from dixitdesk.ui.phones.dialogs import cannot_listen
from dixitdesk.ui.phones.photos.dialog import PhotoInvitation
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.page_stack import Page


class PhotoSession(QObject):
    """Listens for photos from `invite` until the last page that takes them is closed."""

    _arrived = Signal(Path)

    def __init__(self, context: AppContext, takers: Mapping[Page, Callable[[Sequence[Path]], None]]) -> None:
        super().__init__(context.stack)
        self._context, self._takers = context, takers
        self._cleanup = ExitStack()
        self.inbox: PhotoInbox | None = None
        self.server: Server | None = None
        self._network: Network | None = None
        self._waiting: list[Path] = []
        self._arrived.connect(self._take, Qt.ConnectionType.QueuedConnection)
        context.stack.changed.connect(self._catch_up, Qt.ConnectionType.QueuedConnection)

    def invite(self, network: Network | None = None) -> None:
        """Shows the QR code: on that network, or else on the same as before, or else on the likeliest."""
        context, language, present = self._context, self._context.language, networks.networks()
        network = network or (self._network if self._network in present else next(iter(present), None))
        title = language.translate("Phones", "Phones cannot be used")
        if network is None:
            context.messages.tell(title, cannot_listen(language))
            return
        with context.messages.reporting(title):
            inbox = self.inbox = self.inbox or self._new_inbox()
            try:
                address = self._listen(network, inbox).authority
            except OSError as error:
                context.messages.tell(title, cannot_listen(language, network, error))
                return
            others = [each for each in present if each != network]
            context.stack.open_overlay(PhotoInvitation(context, address, inbox.code, others, self.invite))

    def close(self) -> None:
        """Stops listening and deletes the photos. The next invitation has another code."""
        self._stop_server()
        self._cleanup.close()
        self.inbox, self._waiting = None, []

    def _new_inbox(self) -> PhotoInbox:
        # An import's folder, since the next launch removes that if the app is killed.
        staging = self._cleanup.enter_context(staging_in(self._context.data.folders.decks))
        return PhotoInbox(staging.folder, self._arrived.emit)

    def _listen(self, network: Network, inbox: PhotoInbox) -> Server:
        if self.server is None or network != self._network:
            self._stop_server()
            self.server = Server(network, 0, partial(PhotoSite, inbox=inbox, limits=Limits()), Limits())
            self._network = network
        return self.server

    def _stop_server(self) -> None:
        if self.server is not None:
            self.server.stop()
        self.server = None

    def _take(self, photo: Path) -> None:
        if self.inbox is not None:
            self._waiting.append(photo)
            if isinstance(overlay := self._context.stack.overlay, PhotoInvitation):
                overlay.dismiss()
            self._catch_up()

    def _catch_up(self) -> None:
        if self.inbox is None:
            return
        stack = self._context.stack
        takers = [self._takers[page] for page in stack.pages if page in self._takers]
        if not takers:
            self.close()
        elif self._waiting and stack.overlay is None:
            # Opening the review would close any dialog, and stop its work.
            photos, self._waiting = self._waiting, []
            takers[-1](photos)
