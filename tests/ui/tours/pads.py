from dixitdesk.ui.pads.buttons import PadButton
from tests.support.virtual_pads import PLAYSTATION, XBOX, VirtualPads, open_the_vote, take_pads


def tour(app, names, _):
    virtual = VirtualPads(app)
    try:
        pads = [virtual.plug(XBOX), virtual.plug(PLAYSTATION)]
        pads[0].press(PadButton.LEFT_STICK)
        open_the_vote(app, names, rules="odyssey")
        pads[0].press(PadButton.Y)
        yield "call"
        take_pads(app, pads)
        yield "vote"
    finally:
        virtual.unplug_all()
