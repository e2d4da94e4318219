"""Turning an address as people paste it into a server's base URL."""

import re
from ipaddress import ip_address, ip_network
from typing import Literal
from urllib.parse import urlsplit

from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import StorytellerSettings

IN_BROWSER = "in-browser:"
"""Stands where a server's address would. The page answers such requests from wllama."""

_ROUTE = re.compile(r"/(chat/completions|messages|models|api/chat|api/tags)$")
_LAN_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
_TAILSCALE_ENDING = ".ts.net"
# Tailscale's addresses. Browsers count them as local, and `is_private` does not.
_SHARED_RANGE = ip_network("100.64.0.0/10")


def base_url(settings: StorytellerSettings) -> str:
    """Mend a missing scheme or `/v1`, a trailing slash and a pasted route."""
    if settings.preset == "browser":
        return IN_BROWSER
    preset = settings.provider
    typed = settings.base_url or preset.base_url
    if not typed:
        raise ProviderError("bad_address", "Enter the server's address, such as http://localhost:8080/v1.")
    try:
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        usable = parts.scheme in ("", "http", "https") and parts.port != 0 and not re.search(r"\s", typed)
    except ValueError:
        usable = False
    if not usable or not parts.hostname:
        raise ProviderError("bad_address", "The server's address must look like http://localhost:8080/v1.")
    if parts.username or parts.query:
        raise ProviderError(
            "bad_address", "The server's address cannot hold “?” or “@”. The API key is entered separately."
        )
    # A Tailscale name with no port is Tailscale's own proxy, which has a certificate.
    proxied = parts.hostname.endswith(_TAILSCALE_ENDING) and not parts.port
    scheme = parts.scheme or ("https" if proxied or reach_of(parts.hostname) == "public" else "http")
    path = parts.path.rstrip("/") or urlsplit(preset.base_url).path or "/v1"
    path = _ROUTE.sub("", path)
    for ending in preset.mistaken_paths:
        path = path.removesuffix(ending)
    return f"{scheme}://{parts.netloc}{path}"


def reach_of(host: str) -> Literal["loopback", "lan", "public"]:
    """Say how far away a host is, which decides what a browser lets a page do."""
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "loopback"
        return "lan" if "." not in host or host.endswith((*_LAN_ENDINGS, _TAILSCALE_ENDING)) else "public"
    if address.is_loopback:
        return "loopback"
    return "lan" if address.is_private or address in _SHARED_RANGE else "public"
