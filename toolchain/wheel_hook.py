"""Hatch's build hook: puts the built player and the bundled worlds into the distributed wheel."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PlayerHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from toolchain import player

        build_data["force_include"][str(player.build())] = "lanternfall/host/data/player"
        build_data["force_include"]["worlds"] = "lanternfall/host/data/worlds"
