"""Reading stored people, who may have been edited by hand."""

from contextlib import suppress

from msgspec.structs import replace

from dixitdesk.engine.errors import Malformed
from dixitdesk.people import LONGEST_NAME, Person, Rabbit, free_rabbit
from dixitdesk.storage.lenient import convert_leniently
from dixitdesk.typed_text import name_key, tidy


def read_people_leniently(stored: object, most: int) -> list[Person]:
    """Everyone who still has a name. Someone whose rabbit makes no sense gets one that is free."""
    listed = [each for each in stored if isinstance(each, dict)][:most] if isinstance(stored, list) else []
    taken = [rabbit for rabbit in Rabbit if any(each.get("rabbit") == rabbit for each in listed)]
    people = []
    for each in listed:
        if each.get("rabbit") not in taken:
            taken.append(free_rabbit(taken))
            each = each | {"rabbit": taken[-1]}
        with suppress(Malformed):
            person = convert_leniently(each, Person)
            if name_key(person.name):
                people.append(replace(person, name=tidy(tidy(person.name)[:LONGEST_NAME])))
    return people
