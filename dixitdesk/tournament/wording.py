"""The translated texts for plans, rounds, tables and figures."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from fractions import Fraction
from string import ascii_uppercase

from dixitdesk.language import Language
from dixitdesk.tournament.changes import Adjust, HouseScoring
from dixitdesk.tournament.plan import Format, Plan
from dixitdesk.tournament.seating.fitting import table_sizes
from dixitdesk.tournament.state import Round, Table
from dixitdesk.tournament.totals import CheckedValue, ScoreWarning

_MOST_SIZES_LISTED = 5


def describe_tables(sizes: Sequence[int], language: Language) -> str:
    """Such as "3 tables of 8, 8 and 7"."""

    def tables_of(count: int, size: str) -> str:
        return language.translate("Seating", "%n table(s) of {size}", "", count).format(size=size)

    if len(set(sizes)) > 1 and len(sizes) <= _MOST_SIZES_LISTED:
        return tables_of(len(sizes), language.listed([str(size) for size in sizes]))
    return language.listed([tables_of(count, str(size)) for size, count in Counter(sizes).items()])


def number(language: Language, value: Fraction | float, decimals: int = 1, *, signed: bool = False) -> str:
    """Without trailing zeros."""
    top, bottom = value.as_integer_ratio()
    rounded, rest = divmod(top * 10**decimals, bottom)
    # A half goes to the even digit, as in `round`, which is slow for a fraction.
    rounded += 2 * rest + rounded % 2 > bottom
    digits = f"{abs(rounded) / 10**decimals:.{decimals}f}".rstrip("0").rstrip(".") if rounded else "0"
    sign = "−" if rounded < 0 else "+" if signed and rounded else ""
    return sign + (digits if language.code == "en" else digits.replace(".", ","))


def time_of_day(moment: datetime) -> str:
    return moment.astimezone().strftime("%H:%M")


def duration(language: Language, minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return language.translate("Tournament", "{minutes} min").format(minutes=rest)
    if not rest:
        return language.translate("Tournament", "{hours} h").format(hours=hours)
    return language.translate("Tournament", "{hours} h {minutes}").format(hours=hours, minutes=f"{rest:02}")


def player_count(language: Language, players: int) -> str:
    return language.translate("Tournament", "%n player(s)", "", players)


def rules_name(language: Language, plan: Plan) -> str:
    """Empty for a game with one rule set."""
    return plan.game_rules.rule_names(language).get(plan.rules, "")


def format_name(language: Language, chosen: Format) -> str:
    if chosen is Format.SWISS:
        return language.translate("Tournament", "Swiss, by standings")
    return language.translate("Tournament", "Meet new people")


def ending(language: Language, plan: Plan) -> str:
    return plan.game_rules.endings(language)[plan.tells]


def tables_line(language: Language, plan: Plan, players: int) -> str:
    return describe_tables(table_sizes(players, min(plan.tables, max(players, 1))), language)


def rounds_line(language: Language, plan: Plan) -> str:
    if not plan.final:
        return language.translate("Tournament", "%n round(s)", "", plan.rounds)
    if not plan.semis and plan.finals == 1:
        words = language.translate("Tournament", "%n round(s) and a final of {players}", "", plan.rounds)
        return words.format(players=plan.final)
    stages = [
        language.translate("Tournament", "%n round(s)", "", plan.rounds),
        language.translate("Tournament", "%n semi-final(s)", "", plan.semis) if plan.semis else "",
        language.translate("Tournament", "%n final(s) of {players}", "", plan.finals).format(
            players=plan.final
        ),
    ]
    return language.listed(list(filter(None, stages)))


def scoring_line(language: Language, scoring: HouseScoring) -> str:
    points = language.translate("Tournament", "Points by place: {points}").format(
        points=place_points(language, scoring)
    )
    return f"{points} · {worst_is_dropped(language)}" if scoring.drop_worst else points


def place_points(language: Language, scoring: HouseScoring) -> str:
    return ", ".join(map(str, scoring.place_points)) or language.translate("Tournament", "100 to 0")


def worst_is_dropped(language: Language) -> str:
    return language.translate("Tournament", "Each player’s worst round is dropped")


def adjustment(language: Language, change: Adjust) -> str:
    words = (
        language.translate("Tournament", "Bonus {points}: {reason}")
        if change.points > 0
        else language.translate("Tournament", "Penalty {points}: {reason}")
    )
    return words.format(points=number(language, change.points, signed=True), reason=change.reason)


def plan_line(language: Language, plan: Plan) -> str:
    game = rules_name(language, plan) or plan.game_name
    tables = language.translate("Tournament", "%n table(s)", "", plan.tables)
    others = [
        f"{planned_round(language, plan, count)} {played.game_name}"
        for count in range(1, plan.all_rounds + 1)
        if (played := plan.of_round(count)) is not plan
    ]
    return " · ".join(
        [game, tables, rounds_line(language, plan), format_name(language, plan.format), *others]
    )


def remedy(language: Language, plan: Plan, other: Plan, round_count: int) -> str:
    if not other.final and plan.final:
        return language.translate("Tournament", "End without a final")
    if other.semis != plan.semis:
        return language.translate("Tournament", "Go straight to the final")
    plan, other = plan.of_round(round_count), other.of_round(round_count)
    if other.tables != plan.tables:
        return language.translate("Tournament", "Use %n table(s)", "", other.tables)
    if other.rules != plan.rules:
        rules = rules_name(language, other)
        return language.translate("Tournament", "Change the rules: {rules}").format(rules=rules)
    return language.translate("Tournament", "Let only the finalists play")


def round_number(language: Language, count: int) -> str:
    return language.translate("Tournament", "Round {number}").format(number=count)


def planned_round(language: Language, plan: Plan, count: int) -> str:
    match plan.key_of(count):
        case "semis":
            return language.translate("Tournament", "The semi-finals")
        case "final" if plan.finals > 1:
            return language.translate("Tournament", "The finals")
        case "final":
            return language.translate("Tournament", "The final")
    return round_number(language, count)


def round_name(language: Language, played: Round) -> str:
    return planned_round(language, played.plan, played.number)


def stage_name(language: Language, table: Table) -> str:
    """Of a table that gives no points."""
    if table.semi:
        return language.translate("Tournament", "Semi-final")
    if table.tier:
        return language.translate("Tournament", "Final {letter}").format(
            letter=ascii_uppercase[table.tier - 1]
        )
    return language.translate("Tournament", "The final")


def round_at(language: Language, played: Round, table: Table) -> str:
    """Beside the final, the others play an ordinary round."""
    return round_number(language, played.number) if table.gives_points else stage_name(language, table)


def table_number(language: Language, count: int) -> str:
    return language.translate("Tournament", "Table {number}").format(number=count)


def table_name(language: Language, table: Table) -> str:
    if table.semi or table.tier:
        words = language.translate("Tournament", "{stage}, table {number}")
        return words.format(stage=stage_name(language, table), number=table.number)
    if table.final:
        return language.translate("Tournament", "Final, table {number}").format(number=table.number)
    return table_number(language, table.number)


def where(language: Language, round_count: int, table_count: int) -> str:
    words = language.translate("Tournament", "Round {round}, table {table}")
    return words.format(round=round_count, table=table_count)


def warning_line(language: Language, warning: ScoreWarning, name: str) -> str:
    words = {
        CheckedValue.ONE_SCORE: language.translate(
            "Tournament", "{name} has {value}, where {lowest} to {highest} is usual. Check the slip."
        ),
        CheckedValue.BEST_SCORE: language.translate(
            "Tournament", "{name} leads with {value}, but a winner has {lowest} to {highest}. Check the slip."
        ),
        CheckedValue.TOTAL: language.translate(
            "Tournament",
            "The scores add up to {value}, but should total {lowest} to {highest}. Check the slip.",
        ),
    }[warning.figure]
    lowest, highest, value = (
        number(language, each) for each in (warning.likely[0], warning.likely[-1], warning.value)
    )
    return words.format(name=name, value=value, lowest=lowest, highest=highest)


def time_is_up(language: Language) -> str:
    return language.translate("Tournament", "Time! End as the slip says, then hand it in.")
