"""The translated texts for plans, rounds, tables and figures."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from fractions import Fraction

from dixitdesk.language import Language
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


def number(language: Language, value: Fraction | int, decimals: int = 1, *, signed: bool = False) -> str:
    """Without trailing zeros."""
    rounded = round(Fraction(value), decimals)
    digits = f"{float(abs(rounded)):.{decimals}f}".rstrip("0").rstrip(".") if rounded else "0"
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
    words = language.translate("Tournament", "%n round(s) and a final of {players}", "", plan.rounds)
    return words.format(players=plan.final)


def plan_line(language: Language, plan: Plan) -> str:
    game = rules_name(language, plan) or plan.game_name
    tables = language.translate("Tournament", "%n table(s)", "", plan.tables)
    return " · ".join([game, tables, rounds_line(language, plan), format_name(language, plan.format)])


def remedy(language: Language, plan: Plan, other: Plan) -> str:
    if other.tables != plan.tables:
        return language.translate("Tournament", "Use %n table(s)", "", other.tables)
    if other.rules != plan.rules:
        rules = rules_name(language, other)
        return language.translate("Tournament", "Change the rules: {rules}").format(rules=rules)
    if other.final:
        return language.translate("Tournament", "Let only the finalists play")
    return language.translate("Tournament", "End without a final")


def round_number(language: Language, count: int) -> str:
    return language.translate("Tournament", "Round {number}").format(number=count)


def round_name(language: Language, played: Round) -> str:
    if played.final:
        return language.translate("Tournament", "The final")
    return round_number(language, played.number)


def round_at(language: Language, played: Round, table: Table) -> str:
    """Beside the final, the others play an ordinary round."""
    return round_name(language, played) if table.final else round_number(language, played.number)


def table_number(language: Language, count: int) -> str:
    return language.translate("Tournament", "Table {number}").format(number=count)


def table_name(language: Language, table: Table) -> str:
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
