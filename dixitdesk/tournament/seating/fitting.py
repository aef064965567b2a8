"""How many tables, and of what size."""

from dixitdesk.engine.errors import BadSetup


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
        raise BadSetup("too-few-to-seat", fewest=fewest, players=players)
    facts = {"players": players, "fewest": fewest, "most": most}
    if not workable:
        full = players // most
        raise BadSetup("no-tables-fit", fewer=full * most, more=(full + 1) * fewest, **facts)
    if len(workable) == 1:
        raise BadSetup("one-table-count-fits", least=workable[0], greatest=workable[0], **facts)
    raise BadSetup("other-tables-fit", least=workable[0], greatest=workable[-1], **facts)
