"""Builds the player from a checkout. `python -m toolchain --help` lists the commands."""
