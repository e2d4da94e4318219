"""How `serve --lan` tells people where the site is."""

import io
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
import segno
import typer

# Interfaces of containers, virtual machines and tunnels, which a visitor's phone is seldom on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")
_VIRTUAL_ON_WINDOWS = ("hyper-v", "virtualbox", "vmware")


def local_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """This computer's IPv4 addresses, the likeliest first. They are read from the system: nothing is sent."""
    virtual = {
        IPv4Address(each.ip): adapter.nice_name.lower().startswith(_VIRTUAL + _VIRTUAL_ON_WINDOWS)
        for adapter in (ifaddr.get_adapters() if adapters is None else adapters)
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    ranked = sorted(virtual, key=lambda one: (one.is_link_local, virtual[one], not one.is_private))
    return [str(address) for address in ranked if not address.is_loopback]


def own_origins(addresses: list[str], port: int) -> re.Pattern[str]:
    """What a browser calls a page that this computer serves on that port."""
    name = socket.gethostname().lower()
    hosts = ["127.0.0.1", "localhost", *addresses, *([name, f"{name}.local"] if addresses else [])]
    return re.compile(f"http://({'|'.join(map(re.escape, hosts))}){'' if port == 80 else f':{port}'}")


def invitation(addresses: list[str], port: int) -> str:
    if not addresses:
        return "This computer is on no network yet. Join one, then serve again to see the address."
    first, *others = (f"http://{address}:{port}/" for address in addresses)
    lines = [f"On this network it is at {first}", "", *_qr_code(first), ""]
    return "\n".join([*lines, f"If that does not open, try {' or '.join(others)}"] if others else lines)


def is_own_computer(endpoint: str) -> bool:
    """Whether the address means a different machine to each visitor: their own."""
    host = urlsplit(endpoint).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def _qr_code(url: str) -> list[str]:
    """Its blocks are the light squares, so the colours are fixed whatever the terminal's theme."""
    drawn = io.StringIO()
    segno.make_qr(url).terminal(out=drawn, compact=True)
    return [typer.style(line, fg="bright_white", bg="black") for line in drawn.getvalue().splitlines()]
