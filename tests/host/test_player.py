import ast
import io
import zipfile

from toolchain import wheels
from toolchain.slimming import slimmed


def top_level_modules(archive):
    return {name.split("/")[0].split(".")[0] for name in zipfile.ZipFile(archive).namelist()}


def imported_by(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]


def test_the_engine_imports_nothing_that_is_trimmed_from_the_browsers_standard_library(player):
    shipped = next(data for name, data in player.items() if name.endswith("python_stdlib.zip"))
    whole = top_level_modules(wheels.PYODIDE / "python_stdlib.zip")
    trimmed = whole - top_level_modules(io.BytesIO(shipped)) - set(wheels.FROZEN_STDLIB.split())
    assert "unittest" in trimmed
    sources = {name: source for name, source in wheels.engine_sources().items() if name.endswith(".py")}
    assert [(name, used) for name in sources for used in imported_by(sources[name]) if used in trimmed] == []


def test_slimming_keeps_every_line_in_place_and_the_hints_that_are_read():
    source = '''"""About
this."""
class Kept:
    """For a schema."""
    size: int = 1
def grow(by: int = 2, *rest: "é") -> list[int]:
    """Says
    much."""
    return [by]
def on_call(call: Kept) -> None: ...
'''
    names = {}
    exec(slimmed(source.encode()), names)
    grow = names["grow"]
    assert (grow(), grow.__annotations__, grow.__doc__) == ([2], {}, "")
    assert [line for *_, line in grow.__code__.co_lines()][-1] == 9
    assert (names["Kept"].__doc__, names["Kept"].__annotations__) == ("For a schema.", {"size": int})
    assert names["on_call"].__annotations__ == {"call": names["Kept"], "return": None}
