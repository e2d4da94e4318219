"""What a site says about being a kiosk. Anyone can read it, so the PIN is there only as a salted hash."""

import hashlib
import re
import unicodedata

from typing_extensions import TypedDict

from lanternfall.world.errors import LanternfallError

USUAL_IDLE_SECONDS = 90
LONGEST_IDLE_SECONDS = 3600

# Not PBKDF2: a plain-http page has no `crypto.subtle`, and Python in the browser has no OpenSSL.
_ROUNDS = 100_000


class KioskError(LanternfallError):
    """A kiosk cannot be set up like that."""


class PinLock(TypedDict):
    """SHA-256, `rounds` times over, of the salt, the PIN and the last digest."""

    salt: str
    rounds: int
    hash: str


class KioskConfig(TypedDict):
    """How a kiosk treats its visitors."""

    idle_seconds: int
    """A visit ends after this long without a touch, the warning included."""
    typing: bool
    lock: PinLock | None
    """With none, nobody can reach the settings or the editor."""


def kiosk_config(*, pin: str | None, salt: str, idle_seconds: int | None, typing: bool) -> KioskConfig:
    """`salt` must be random, and new for each site."""
    idle = USUAL_IDLE_SECONDS if idle_seconds is None else idle_seconds
    if not 1 <= idle <= LONGEST_IDLE_SECONDS:
        raise KioskError(f"The idle time must be from 1 to {LONGEST_IDLE_SECONDS:,} seconds.")
    lock = (
        None if pin is None else PinLock(salt=salt, rounds=_ROUNDS, hash=_hash(_digits(pin), salt, _ROUNDS))
    )
    return KioskConfig(idle_seconds=idle, typing=typing, lock=lock)


def opens(lock: PinLock, pin: str) -> bool:
    return _hash(pin, lock["salt"], lock["rounds"]) == lock["hash"]


def _digits(pin: str) -> str:
    """The PIN as the keypad will give it."""
    digits = "".join(unicodedata.normalize("NFKC", pin).split())
    if not re.fullmatch("[0-9]{4,12}", digits):
        raise KioskError("The PIN must be 4 to 12 digits, since it is entered on a keypad.")
    return digits


def _hash(pin: str, salt: str, rounds: int) -> str:
    secret, digest = f"{salt}:{pin}".encode(), b""
    for _ in range(rounds):
        digest = hashlib.sha256(secret + digest).digest()
    return digest.hex()
