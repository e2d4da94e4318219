"""The worker's way into the engine. No exception crosses into JavaScript, where its cause would be lost."""

from typing import Any

from lanternfall.bridge import handle


def call(message: str, data: Any) -> tuple[str, str, bytes | str]:
    """Gives ("answer", JSON, bytes) or, on failure, (the module that is missing or "", cause, traceback)."""
    try:
        return ("answer", *handle(message, data.to_bytes()))
    except Exception as error:  # noqa: BLE001
        import traceback

        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        return (missing or "", f"{type(error).__name__}: {error}", traceback.format_exc())
