"""Guests who come, play and go on their phones while the monkey has the computer."""

import msgspec

from dixitdesk.bots.players import any_legal_move
from tests.support.phone_steps import Window


class Guests:
    def __init__(self, app, phone_network, random):
        self._window, self._street, self._random = Window(app), phone_network, random
        self._tokens = {}

    def use_a_phone(self):
        window, random = self._window, self._random
        if window.phone_session is None:
            return
        people = list(window.host.people)
        player = random.choice([each for each in window.session.awaited if each in people] or people or [""])
        phone = self._street.phone(window, self._tokens.get(player, ""))
        if not phone.page["moment"]:
            phone.ask(kind="knock", code=window.host.code)
            phone.ask(kind="ask", player=player)
            if random.random() < 0.3:
                # Left for the monkey to answer.
                window.settle()
                return
            for seat_request in window.host.asking:
                window.host.admit(seat_request)
            self._tokens[player] = phone.catch_up().token or ""
        elif player in (match := window.session.snapshot().match).awaited:
            phone.play(**msgspec.to_builtins(any_legal_move(match.game, match.view(player), random)))
        self._street.run(phone.socket.close())
        if window.phone_session is not None:
            window.settle()
