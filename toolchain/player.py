"""Builds the player: every file of a site that does not depend on its worlds."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolchain import environment, generated, notices, runtime, wheels, wllama
from toolchain.stages import ROOT, TOOLCHAIN, read_tree, run, stage, write_tree


def build() -> Path:
    """The folder of the built player. It is in the cache: read it, and do not write to it."""
    environment.node_packages()
    sources = wheels.engine_sources()
    with ThreadPoolExecutor() as pool:
        types = pool.submit(generated.write, sources)
        python = runtime.build(sources)
        types.result()
    web = read_tree(ROOT / "web")
    plan = json.dumps(python.plan)

    def make(folder: Path) -> None:
        job = json.dumps({"out": str(folder), "plan": python.plan})
        bundle = json.loads(run("node", TOOLCHAIN / "bundle.mjs", job))
        links = "\n    ".join(_links(bundle["scripts"], bundle["style"], bundle["splash"]))
        page = web["index.html"].decode().replace("<!--bundle-->", links)
        write_tree(
            folder, {**python.files, "index.html": page.encode(), "notices.txt": notices.text().encode()}
        )
        on_demand, roles = wllama.build()
        listing = {
            "files": list(read_tree(folder)),
            "editor": [*bundle["editor"], *(path for path in python.files if "_authoring-" in path)],
            "service": bundle["service"],
            "runtime": roles,
            "server": (TOOLCHAIN / "site_server.py").read_text("utf-8"),
        }
        write_tree(folder, on_demand)
        (folder / "player.json").write_text(json.dumps(listing))

    recipe: list[bytes | Path] = [
        *read_tree(TOOLCHAIN).values(),
        ROOT / "package-lock.json",
        ROOT / "LICENSE",
    ]
    return stage("player", [*recipe, plan, *web, *web.values()], make)


def _links(scripts: list[str], style: str, splash: str) -> Iterator[str]:
    entry, *imported = scripts
    yield f'<link rel="stylesheet" href="{style}">'
    yield f'<script type="module" src="{entry}"></script>'
    yield f'<script async src="{splash}"></script>'
    for script in imported:
        yield f'<link rel="modulepreload" href="{script}">'
