"""Where on the local network guests can reach this computer."""

import ipaddress
import socket

import ifaddr

# Set aside for documentation, so only a default route leads to it.
_OUTSIDE_ADDRESS = ("203.0.113.1", 9)


def home_addresses() -> list[str]:
    """Its private addresses: the default route's first, then home Wi-Fi before containers."""
    found = {
        address: None
        for adapter in ifaddr.get_adapters()
        for address in (
            ipaddress.IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)
        )
        if address.is_private and not address.is_loopback and not address.is_link_local
    }
    usual = _default_route_address()
    ranked = sorted(found, key=lambda a: (str(a) != usual, {192: 0, 10: 1}.get(a.packed[0], 2)))
    return [str(address) for address in ranked]


def _default_route_address() -> str | None:
    """Connecting a datagram socket only looks the route up. No packet is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_OUTSIDE_ADDRESS)
            return str(probe.getsockname()[0])
    except OSError:
        return None
