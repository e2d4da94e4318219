"""`python -m lanternfall` is the `lanternfall` command."""

from lanternfall.host.cli import main

main()
