"""Who has a seat in the lobby, and which rabbit each may have."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.people import Person, Rabbit, UsualRabbits, name_problems
from dixitdesk.typed_text import name_key, tidy

_MOST_OFFERED = 12
# However many players are remembered, a newcomer still has a choice.
_RABBITS_LEFT_FREE = 3


class GuestList:
    """The lobby's seats, in the order of play."""

    def __init__(self, remembered: Sequence[Person], most: int) -> None:
        """`remembered` is everyone who has played on this computer, the most recent first."""
        self._remembered, self.most = remembered, most
        self._usual = UsualRabbits(remembered)
        self.recent = remembered[:_MOST_OFFERED]
        self._ids = (f"g{number}" for number in count(1))
        self.seated: dict[PlayerId, Person] = {}

    @property
    def is_full(self) -> bool:
        return len(self.seated) >= self.most

    @property
    def absent(self) -> list[Person]:
        """The recent players who have no seat yet."""
        names = {name_key(person.name) for person in self.seated.values()}
        return [person for person in self.recent if name_key(person.name) not in names]

    @property
    def owners(self) -> dict[Rabbit, Person]:
        """Whose each rabbit is: a seated player's, or else that of a recent player who may still come."""
        owners = {person.rabbit: person for person in self.seated.values()}
        for person in self.absent[: max(0, len(Rabbit) - _RABBITS_LEFT_FREE - len(owners))]:
            owners.setdefault(person.rabbit, person)
        return owners

    def add(self, person: Person) -> PlayerId:
        """Raises `BadSetup` for a name that cannot be used. The caller has checked that there is room."""
        if problem := name_problems([*(other.name for other in self.seated.values()), person.name])[-1]:
            raise problem
        holder = self._holder_of(person.rabbit)
        if holder and self._claim(person) > self._claim(self.seated[holder]):
            self.give_rabbit(holder, self.free_rabbit())
        elif holder:
            person = replace(person, rabbit=self.free_rabbit())
        player = next(self._ids)
        self.seated[player] = replace(person, name=tidy(person.name))
        return player

    def add_named(self, name: str) -> PlayerId:
        """A remembered name brings its spelling, its rabbit and its language."""
        known = (person for person in self._remembered if name_key(person.name) == name_key(name))
        return self.add(next(known, None) or Person(name, self.free_rabbit()))

    def remove(self, player: PlayerId) -> None:
        self._hand_back(self.seated.pop(player))

    def give_rabbit(self, player: PlayerId, rabbit: Rabbit) -> None:
        """Whoever had it gets this player's."""
        before = self.seated[player]
        if holder := self._holder_of(rabbit):
            self.seated[holder] = replace(self.seated[holder], rabbit=before.rabbit)
        self.seated[player] = replace(before, rabbit=rabbit)
        self._hand_back(before)

    def set_level(self, computer: PlayerId, level: str) -> None:
        self.seated[computer] = replace(self.seated[computer], bot=level)

    def move_up(self, player: PlayerId) -> None:
        order = list(self.seated)
        place = order.index(player)
        order.insert(max(0, place - 1), order.pop(place))
        self.seated = {each: self.seated[each] for each in order}

    def free_rabbit(self) -> Rabbit:
        owners = self.owners
        return next(rabbit for rabbit in Rabbit if rabbit not in owners)

    def _hand_back(self, owner: Person) -> None:
        """A rabbit that its owner has let go returns to whoever had to borrow another because of them."""
        rabbit = owner.rabbit
        for player, person in self.seated.items():
            is_other_owner = person.name != owner.name and self._usual.of(person) is rabbit
            if is_other_owner and self._usual.of(owner) is rabbit and not self._holder_of(rabbit):
                self.seated[player] = replace(person, rabbit=rabbit)

    def _claim(self, person: Person) -> tuple[bool, bool]:
        """The right to the rabbit that they come with: its owner is first, and a computer last."""
        return person.rabbit is self._usual.of(person), not person.bot

    def _holder_of(self, rabbit: Rabbit) -> PlayerId | None:
        return next((player for player, person in self.seated.items() if person.rabbit is rabbit), None)
