"""The addresses that a site may hold. Anyone can read a site, so they must have no room for a key."""

from urllib.parse import urlsplit

from lanternfall.authoring.player_files import SiteError


def public_endpoint(address: str) -> str:
    advice = "Give the endpoint as a whole address, such as http://localhost:8080/v1"
    return _public(address, ("http", "https"), advice)


def public_relay(address: str) -> str:
    advice = "Give the relay as a WebSocket address, such as wss://relay.example.org/mqtt"
    return _public(address, ("ws", "wss"), advice)


def _public(address: str, schemes: tuple[str, ...], advice: str) -> str:
    try:
        parts = urlsplit(address.strip())
        valid = parts.scheme in schemes and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise SiteError(advice)
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise SiteError("Anyone can read a site, so leave out the password or query: it may be a key.")
    return address.strip()
