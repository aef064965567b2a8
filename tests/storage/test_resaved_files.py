"""The app's own JSON files, after an editor has saved them in another encoding."""

import pytest

from dixitdesk.storage.family.identities import load_identities, seat_key
from dixitdesk.storage.phone_configs import PhoneConfigStore

pytestmark = pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])


def test_a_phone_config_keeps_its_accents(tmp_path, encoding):
    (tmp_path / "1.json").write_text('{"version": 1, "network": "Connexion réseau"}', encoding)
    assert PhoneConfigStore(tmp_path).load(1).network == "Connexion réseau"


def test_the_people_keep_their_accents(tmp_path, encoding):
    seat = seat_key("a game", "Zoe")
    text = f'{{"version": 1, "people": [{{"name": "Zoé", "seats": ["{seat}"]}}]}}'
    (tmp_path / "people.json").write_text(text, encoding)
    assert load_identities(tmp_path / "people.json").names == {seat: "Zoé"}
