"""A button for one of a presenter's offers."""

from dixitdesk.presenter import Offer
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import set_available
from dixitdesk.ui.table.controller import AnyTableController


class OfferButton(PushButton):
    """A button that shows an offer, and makes its move. It is hidden while it has none."""

    def __init__(self, controller: AnyTableController, offer: Offer | None = None) -> None:
        super().__init__("", self._accept)
        self._controller, self.guarded = controller, True
        self.set_offer(offer)

    def set_offer(self, offer: Offer | None) -> None:
        self.offer = offer
        if offer is not None:
            self.relabel(offer.caption)
            self.set_style(ButtonStyle.PRIMARY if offer.primary else ButtonStyle.OUTLINED)
        set_available(self, offer is not None)

    def _accept(self) -> None:
        if self.offer is not None:
            self._controller.accept(self.offer)
