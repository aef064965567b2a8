"""The networks on which phones could reach this computer. Finding them sends nothing."""

import os
import re
from collections.abc import Sequence
from ipaddress import IPv4Address

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from dixitdesk.phones.server import Network
from dixitdesk.storage.phone_configs import PhoneConfig

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
# Adapters of containers and virtual machines, which call themselves Ethernet.
_VIRTUAL = re.compile("docker|br-|bridge|virbr|veth|vmnet|vmware|virtual|vbox", re.IGNORECASE)


def networks() -> list[Network]:
    """The likeliest first."""
    host_name = os.environ.get("DIXITDESK_PHONE_HOST", "").strip()
    if address := os.environ.get("DIXITDESK_PHONE_ADDRESS", "").strip():
        return [Network(address, address, host_name)]
    found = [
        (adapter.type(), Network(adapter.humanReadableName(), entry.ip().toString(), host_name))
        for adapter in QNetworkInterface.allInterfaces()
        if adapter.flags() & _Flag.IsRunning and not adapter.flags() & _Flag.IsLoopBack
        for entry in adapter.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
    return ranked(found)


def ranked(found: Sequence[tuple[QNetworkInterface.InterfaceType, Network]]) -> list[Network]:
    def doubts(kind: QNetworkInterface.InterfaceType, network: Network) -> tuple[bool, ...]:
        address = IPv4Address(network.address)
        virtual = kind not in (_Type.Wifi, _Type.Ethernet) or bool(_VIRTUAL.search(network.name))
        return virtual, address.is_link_local, address.is_global, kind != _Type.Wifi

    return [network for _, network in sorted(found, key=lambda each: doubts(*each))]


def as_before(config: PhoneConfig, present: Sequence[Network]) -> Network | None:
    """The plan's address or, failing that, whatever address its adapter has now."""
    same_address = (network for network in present if network.address == config.address)
    same_adapter = (network for network in present if network.name == config.network)
    return next(same_address, None) or next(same_adapter, None)
