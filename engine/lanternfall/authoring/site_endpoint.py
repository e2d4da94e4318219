"""The model's address that a site may hold. Anyone can read a site, so it must have no room for a key."""

from urllib.parse import urlsplit

from lanternfall.authoring.player_files import SiteError


def public_endpoint(address: str) -> str:
    try:
        parts = urlsplit(address.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise SiteError("Give the endpoint as a whole address, such as http://localhost:8080/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise SiteError("Anyone can read a site, so leave out the password or query: it may be a key.")
    return address.strip()
