from dixitdesk.language import language_of
from tests.phones.test_moves import play_until
from tests.phones.test_results import ENDING, at_podium


def test_the_medals_wait_for_the_podium_and_come_in_the_phones_language(phone_network, open_table):
    table = open_table(ENDING["pasha"])
    phone = phone_network.seat(table, "p2", languages=["nl"])
    play_until(table, lambda view: view.outcome)
    assert phone.scene["medals"] == []
    at_podium(table)
    shown, given = phone.scene["medals"], table.session.medals(language_of("nl"))
    assert (shown[0]["title"], shown[0]["picture"]) == ("Beste worp", "/medal-die.svg")
    assert [(each["reason"], "is_mine" in each) for each in shown] == [
        (medal.reason, "p2" in medal.holders) for medal in given
    ]
