"""The world that an author starts from."""

import json
from importlib.resources import files
from string import Template

from lanternfall.world.names import slug


def starter_world(title: str) -> dict[str, bytes]:
    """The files of a small, commented world that can be finished."""
    template = Template(files("lanternfall.authoring").joinpath("starter.yaml").read_text("utf-8"))
    values = {"id": slug(title), "title": title}
    text = template.substitute({key: json.dumps(value, ensure_ascii=False) for key, value in values.items()})
    return {"world.yaml": text.encode()}
