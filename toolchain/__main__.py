"""Single build steps, for use inside `.venv`. `build.py` sets that up and runs whole jobs."""

import argparse
import sys

from toolchain import browser, generated, locks, player, wheels
from toolchain.stages import BuildError


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m toolchain", description=__doc__)
    steps = parser.add_subparsers(required=True)
    for name, step, about in [
        ("player", lambda: print(player.build()), "build the player and print its folder"),
        ("types", lambda: generated.write(wheels.engine_sources()), "regenerate web/generated/"),
        ("browser", lambda: print(browser.ensure()), "find or install Chromium and print its path"),
        ("lock", locks.write, "update locks/ after a change to the Python dependencies"),
    ]:
        steps.add_parser(name, help=about).set_defaults(step=step)
    try:
        parser.parse_args().step()
    except BuildError as error:
        sys.exit(str(error))


main()
