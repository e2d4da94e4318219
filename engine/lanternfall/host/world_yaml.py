"""A world's data as YAML that its author will want to edit."""

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import walk_tree

_ONE_LINE = 80


def world_yaml(data: dict[str, Any]) -> bytes:
    text, writer = io.BytesIO(), YAML()
    tree = {key: _styled(value) for key, value in data.items()}
    walk_tree(tree)
    writer.width = 1 << 30
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(tree, text)
    return text.getvalue()


def _styled(value: Any) -> Any:
    """A copy, in which whatever is short stands on one line."""
    styled: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        styled = CommentedMap({key: _styled(member) for key, member in value.items()})
    elif isinstance(value, list):
        styled = CommentedSeq(map(_styled, value))
    else:
        return value
    if len(written := repr(value)) <= _ONE_LINE and "\\" not in written and not _lists_a_pair(value):
        styled.fa.set_flow_style()
    return styled


def _lists_a_pair(value: Any) -> bool:
    """On one line, the writer leaves the braces off a mapping of one key in a list, which reads badly."""
    if isinstance(value, dict):
        return any(map(_lists_a_pair, value.values()))
    members = value if isinstance(value, list) else ()
    return any((isinstance(one, dict) and len(one) == 1) or _lists_a_pair(one) for one in members)
