"""Spoilt messages to a table on loopback, and its spoilt file. `FUZZ_CASES=3000` makes it a long run."""

import json
from collections import Counter
from random import Random

import msgspec
import pytest

from dixitdesk.bots.players import any_legal_move
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.phones.limits import Limits
from dixitdesk.storage.phone_configs import PhoneConfigStore
from tests.games.pasha.playing import pasha_game
from tests.hardening.mutations import spoilt_json
from tests.hardening.readers import written
from tests.hardening.test_fuzz import CASES, fuzz
from tests.phones.conftest import fake_tables, game_store, open_table, phone_network  # noqa: F401
from tests.storage.test_samples import SAMPLES
from tests.support.fake_table import dixit_game

GAMES = {
    "dixit": lambda: dixit_game(3, target=999, reshuffle=True),
    "pasha": lambda: pasha_game(["Zoé", "Daan"], real_dice=("p1",)),
}
OTHER_REQUESTS = [
    {"kind": "hello", "tokens": ["abc"], "languages": ["nl-BE"], "language": "fr"},
    {"kind": "speak", "language": "nl"},
    {"kind": "knock", "code": "123456"},
    {"kind": "ask", "player": "p2"},
]


@pytest.mark.parametrize("game", GAMES)
def test_every_message_is_answered_and_moves_only_its_own_seat(phone_network, open_table, game):  # noqa: F811
    table, random, answers = open_table(GAMES[game]()), Random(game), Counter()
    session, phone, stranger = table.session, phone_network.seat(table, "p1"), phone_network.phone(table)
    for _ in range(CASES):
        while (match := session.snapshot().match).outcome is None and "p1" not in match.awaited:
            session.play(any_legal_move(match.game, match.view(match.awaited[0]), random))
        sender, request = stranger, random.choice(OTHER_REQUESTS)
        if match.outcome is None and random.random() < 0.7:
            phone.ask(kind="speak", language=random.choice(list(LANGUAGE_NAMES)))
            move = msgspec.to_builtins(any_legal_move(match.game, match.view("p1"), random))
            sender, request = phone, {"kind": "play", "move": move, "moment": phone.page["moment"]}
        message = spoilt_json(json.dumps(request).encode(), random).decode(errors="replace")
        if len(message.encode()) < Limits().message_bytes:
            answer = sender.say(message)
            answers[answer] += 1
            made = session.snapshot().match.log[len(match.log) :]
            assert not made or (answer, sender, made[0].player) == ("done", phone, "p1"), message
            assert answer == "done" or json.loads(sender.heard[-1])["text"], message
    assert answers["done"] and answers["malformed"] and all(isinstance(each, str) for each in answers)


def test_a_spoilt_file_is_used_or_refused_in_words(folders):
    def read(random, folders):
        written(folders.data / "1.json", spoilt_json((SAMPLES / "home/phones/1.json").read_bytes(), random))
        plans = PhoneConfigStore(folders.data)
        plans.save(2, config := plans.load(1))
        assert plans.load(2) == config

    outcomes, faults = fuzz(read, folders, CASES)
    assert not faults and outcomes["accepted"] and outcomes["refused"]
