"""Prints text that may quote a world or a file, without the control codes that a terminal would obey."""

import typer

from lanternfall.world.text import without_controls


def say(text: str, *, colour: str | None = None, bold: bool = False, err: bool = False) -> None:
    typer.secho(without_controls(text), fg=colour, bold=bold or None, err=err)
