"""Works out how many tables the players need, and of what size."""

from dixitdesk.engine.errors import BadSetup
from dixitdesk.tournament.refusals import TournamentCode


def table_sizes(players: int, tables: int) -> tuple[int, ...]:
    size, larger = divmod(players, tables)
    return (size + 1,) * larger + (size,) * (tables - larger)


def tables_for(players: int, table_size: int) -> int:
    return -(-players // table_size)


def workable_tables(players: int, fewest: int, most: int) -> range:
    """The numbers of tables at which everyone plays a game for `fewest` to `most`."""
    return range(max(1, tables_for(players, most)), players // fewest + 1)


def check_fit(players: int, tables: int, fewest: int, most: int) -> None:
    workable = workable_tables(players, fewest, most)
    if tables in workable:
        return
    if players < fewest:
        raise BadSetup(TournamentCode.TOO_FEW_TO_SEAT, fewest=fewest, players=players)
    facts = {"players": players, "fewest": fewest, "most": most}
    if not workable:
        full = players // most
        raise BadSetup(TournamentCode.NO_TABLES_FIT, fewer=full * most, more=(full + 1) * fewest, **facts)
    if len(workable) == 1:
        raise BadSetup(TournamentCode.ONE_TABLE_COUNT_FITS, least=workable[0], greatest=workable[0], **facts)
    raise BadSetup(TournamentCode.OTHER_TABLES_FIT, least=workable[0], greatest=workable[-1], **facts)
