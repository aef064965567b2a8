"""Bring the environment up to date, without ever losing one that works."""

from launcher import location, lock, wheels
from launcher.environment import Environment, Receipt
from launcher.errors import LaunchError, explain
from launcher.installer import BASE_PYTHON, Installer
from launcher.messages import Message, say
from launcher.requirements import Requirements


def prepare(recipe: Requirements, extras: frozenset[str]) -> Environment:
    environment = location.choose(recipe.checkout)
    with lock.exclusive(environment.beside("lock")) as held:
        _settle(environment)
        if environment.is_ready(recipe, extras):  # Another launcher did the work while we waited.
            return environment
        installer = Installer(environment, recipe.checkout, held)
        receipt = environment.receipt()
        if receipt and not receipt.adding_extras and environment.is_ready(recipe, frozenset()):
            _add_extras(environment, installer, recipe, receipt, extras)
            return environment
        try:
            _rebuild(environment, installer, recipe, extras)
        except (LaunchError, OSError) as error:
            if not (receipt and environment.serves(receipt, extras)):
                raise
            explain(error)
            say(Message.KEEPING_PREVIOUS)
            environment.link_to(recipe.checkout)  # It may have been moved or copied.
    return environment


def _add_extras(
    environment: Environment,
    installer: Installer,
    recipe: Requirements,
    receipt: Receipt,
    extras: frozenset[str],
) -> None:
    missing = extras.difference(receipt.extras)
    say(Message.ADDING, extras=", ".join(sorted(missing)))
    environment.write_receipt(receipt._replace(adding_extras=True))
    try:
        installer.download(recipe.requirements_of(missing))
    except LaunchError as error:
        if error.message is Message.OFFLINE:  # pip changes nothing until it has every download.
            environment.write_receipt(receipt)
        raise
    environment.record(recipe, extras.union(receipt.extras), receipt.interpreter)


def _rebuild(
    environment: Environment, installer: Installer, recipe: Requirements, extras: frozenset[str]
) -> None:
    receipt = environment.receipt()
    stock = wheels.stock_for_this_computer(recipe.checkout)
    installing = Message.INSTALLING_FROM_WHEELS if stock else Message.INSTALLING
    say(Message.UPDATING if receipt else installing, folder=environment.folder, wheels=stock)
    try:
        if receipt:
            if environment.serves(receipt, frozenset()):
                extras = extras.union(receipt.extras)  # What worked offline before still will.
            # The old one steps aside, as a new one built elsewhere would have the wrong path in its scripts.
            environment.folder.rename(environment.beside("previous"))
        environment.claim()
        installer.create()
        installer.download([*recipe.essentials, *recipe.requirements_of(extras)])
        installer.install_project()
        environment.link_to(recipe.checkout)
        environment.record(recipe, extras, BASE_PYTHON)
    finally:
        _settle(environment)


def _settle(environment: Environment) -> None:
    """End a rebuild, ours or a killed launcher's: keep the new environment if finished, else the old."""
    previous = Environment(environment.beside("previous"))
    if environment.receipt() is None:
        environment.remove()
        if previous.receipt() is not None:
            previous.folder.rename(environment.folder)
    previous.remove()
