"""Bring the environment up to date, without ever losing one that works."""

from launcher import location, lock, wheels
from launcher.environment import Environment, Receipt
from launcher.errors import LaunchError, explain
from launcher.installer import BASE_PYTHON, Installer
from launcher.messages import Message, say
from launcher.requirements import Requirements


def prepare(requirements: Requirements, extras: frozenset[str]) -> Environment:
    environment = location.choose(requirements.checkout)
    with lock.exclusive(environment.beside("lock")) as held:
        _finish_rebuild(environment)
        if environment.is_ready(requirements, extras):  # Another launcher did the work while we waited.
            return environment
        installer = Installer(environment, requirements.checkout, held)
        receipt = environment.receipt()
        if receipt and not receipt.adding_extras and environment.is_ready(requirements, frozenset()):
            _add_extras(environment, installer, requirements, receipt, extras)
            return environment
        try:
            _rebuild(environment, installer, requirements, extras)
        except (LaunchError, OSError) as error:
            if not (receipt and environment.serves(receipt, extras)):
                raise
            explain(error)
            say(Message.KEEPING_PREVIOUS)
            environment.link_to(requirements.checkout)  # It may have been moved or copied.
    return environment


def _add_extras(
    environment: Environment,
    installer: Installer,
    requirements: Requirements,
    receipt: Receipt,
    extras: frozenset[str],
) -> None:
    missing = extras.difference(receipt.extras)
    say(Message.ADDING, extras=", ".join(sorted(missing)))
    environment.write_receipt(receipt._replace(adding_extras=True))
    try:
        installer.download(requirements.requirements_of(missing))
    except LaunchError as error:
        if error.message is Message.OFFLINE:  # pip changes nothing until it has every download.
            environment.write_receipt(receipt)
        raise
    environment.record(requirements, extras.union(receipt.extras), receipt.interpreter)


def _rebuild(
    environment: Environment, installer: Installer, requirements: Requirements, extras: frozenset[str]
) -> None:
    receipt = environment.receipt()
    wheel_folder = wheels.local_wheels(requirements.checkout)
    installing = Message.INSTALLING_FROM_WHEELS if wheel_folder else Message.INSTALLING
    say(Message.UPDATING if receipt else installing, folder=environment.folder, wheels=wheel_folder)
    try:
        if receipt:
            if environment.serves(receipt, frozenset()):
                extras = extras.union(receipt.extras)  # What worked offline before still will.
            # The old one steps aside, as a new one built elsewhere would have the wrong path in its scripts.
            environment.folder.rename(environment.beside("previous"))
        environment.claim()
        installer.create()
        installer.download([*requirements.essentials, *requirements.requirements_of(extras)])
        installer.install_project()
        environment.link_to(requirements.checkout)
        environment.record(requirements, extras, BASE_PYTHON)
    finally:
        _finish_rebuild(environment)


def _finish_rebuild(environment: Environment) -> None:
    """End a rebuild, ours or a killed launcher's: keep the new environment if finished, else the old."""
    previous = Environment(environment.beside("previous"))
    if environment.receipt() is None:
        environment.remove()
        if previous.receipt() is not None:
            previous.folder.rename(environment.folder)
    previous.remove()
