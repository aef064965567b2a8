"""What a table chooses before a game of Pasha, and the switches for its rule options."""

from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from dixitdesk.engine.errors import Malformed
from dixitdesk.games.pasha.game import PASHA
from dixitdesk.games.pasha.options import Variants
from dixitdesk.language import Language
from dixitdesk.storage.lenient import convert_leniently
from dixitdesk.ui.kit.buttons import Switch
from dixitdesk.ui.shell.context import AppContext


class PashaSetupChoices(Struct):
    curtain: bool = True
    coach: bool = True
    real_dice: bool = False
    variants: Variants = Variants()


def variant_switch(
    language: Language, choices: PashaSetupChoices, field: str, then: Callable[[], None] | None = None
) -> Switch:
    """A switch for one field of `choices.variants`. `then` is called after each change."""

    def change(on: bool) -> None:
        choices.variants = msgspec.structs.replace(choices.variants, **{field: on})
        if then is not None:
            then()

    caption = {
        "cube_buys_roll": language.translate("PashaSetup", "A cube buys one more roll"),
        "two_markers": language.translate("PashaSetup", "Two markers each round"),
        "cubes_wrap": language.translate("PashaSetup", "A cube can turn 6 into 1, and back"),
        "earlier_wins": language.translate("PashaSetup", "The earlier marker wins a stack"),
    }[field]
    switch = Switch(caption, on=getattr(choices.variants, field), on_change=change)
    switch.setObjectName(field)
    return switch


def remembered_variant_switch(context: AppContext, field: str) -> Switch:
    """The same switch for the choices that the next set-up will start from."""

    def store() -> None:
        context.settings.change(
            setups=context.settings.current.setups | {PASHA.id: msgspec.to_builtins(choices)}
        )

    choices = PashaSetupChoices()
    with suppress(Malformed):
        choices = convert_leniently(context.settings.current.setups.get(PASHA.id, {}), PashaSetupChoices)
    return variant_switch(context.language, choices, field, store)
