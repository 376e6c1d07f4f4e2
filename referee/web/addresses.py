"""Where phones can reach this computer."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_network

import ifaddr

EVERY_ADDRESS = "0.0.0.0"

_LIKELIEST_FIRST = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")))
"""Home routers use the first two. Docker likes the third."""


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses. Listing them sends nothing."""
    return [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]


def for_phones(addresses: Iterable[str]) -> list[str]:
    """The addresses to offer, with the likeliest to be the Wi-Fi first. Loopback only if there is no other."""
    usable = [one for one in map(IPv4Address, dict.fromkeys(addresses)) if not (one.is_loopback or one.is_link_local)]
    usable.sort(key=lambda address: [address in network for network in _LIKELIEST_FIRST].index(True))
    return list(map(str, usable)) or ["127.0.0.1"]
