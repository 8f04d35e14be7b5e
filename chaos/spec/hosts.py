"""The loopback address, and the check of which hosts meshdrill may send anything to."""

import ipaddress
from collections.abc import Collection

LOOPBACK = "127.0.0.1"
Address = tuple[str, int]


def is_allowed(host: str, allowed: Collection[str] = ()) -> bool:
    """Whether a host is loopback or is named with --allow-host. It is not resolved: a DNS query is traffic too."""
    host = host.lower().strip("[]")
    if host == "localhost" or host in {each.lower().strip("[]") for each in allowed}:
        return True
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
