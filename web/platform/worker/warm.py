"""Does, for a snapshot, the work that an ordinary start leaves to the first calls. It reads no world."""

import contextlib
import gc
import pkgutil
from collections.abc import Iterator
from importlib import import_module

from pydantic import BaseModel

import lanternfall
from lanternfall import bridge
from lanternfall.calls import HANDLERS
from lanternfall.journey.state import State
from lanternfall.views.text.markdown import render

_LIBRARIES = ("difflib", "json_repair", "snowballstemmer.english_stemmer")


def warm_up() -> Iterator[None]:
    """Yields between short steps, so that it can be held while a turn is played."""
    gc.disable()
    for name in _LIBRARIES:
        import_module(name)
    for module in pkgutil.walk_packages(lanternfall.__path__, "lanternfall."):
        with contextlib.suppress(ModuleNotFoundError):  # It needs a wheel that is installed on demand.
            import_module(module.name)
        yield
    for model in _descendants(BaseModel):
        if model.__module__.startswith("lanternfall."):
            model.model_rebuild()
            yield
    for names in HANDLERS.values():
        for name in names:
            with contextlib.suppress(ModuleNotFoundError):
                bridge.prepare(name)
            yield
    State().build_validators()
    render("*Markdown* is set up on first use.")
    gc.collect()
    gc.freeze()
    gc.enable()


def _descendants(parent: type[BaseModel]) -> Iterator[type[BaseModel]]:
    for child in parent.__subclasses__():
        yield child
        yield from _descendants(child)
