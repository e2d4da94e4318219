"""A Twine passage as a reader would see it: its words and its links, in Harlowe, SugarCube or Chapbook.

Macros are not run. Those that show words or lead somewhere give up their quoted arguments, and the rest go.
"""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass, field

_QUOTED = r"""(?<!\\)(?:"(?>\\.|[^\\"\n]){0,500}+"|'(?>\\.|[^\\'\n]){0,500}+')"""
# A search for the end of a link, a macro or a tag gives up where the next one starts, to stay linear.
_INSIDE = r"(?>[^\n\[\]]|\](?!\])|\[(?!\[|[<>]?img\[)){1,500}+"
_LINK = rf"\[\[(?!\[)(?P<link>{_INSIDE})\]\]"
_MARKUP = re.compile(
    rf"{_LINK}|\[[<>]?img\[(?P<image>{_INSIDE})\]\]"
    r"|(?P<unseen><!--|/\*|/%|<%|<(?:script|style)\b|<<(?:script|silent(?:ly)?|widget)\b)"
    r"|<<(?P<sugarcube>/?[\w=-]{1,40}+)(?P<arguments>(?>[^<>]|<(?!<)|>(?!>)){0,1000}+)>>"
    r"|\((?P<harlowe>[\w-]{1,40}):"
    r"|(?P<tag></?[A-Za-z][^<>]*+>)"
    r"|\{(?P<insert>[a-z][\w.]{0,80}|(?:back|restart) link|[a-z][\w ,]{0,40}:[^{}\n]{0,500})\}"
    r"|(?P<hook>\|\w{1,40}+[>)](?=\[)|(?<=\])[<(]\w{1,40}\|)",
)
_ENDS = {"<!--": "-->", "/*": "*/", "/%": "%/", "<%": "%>"}
_ARGUMENT = re.compile(f"{_LINK}|{_QUOTED}")
_BRACKET = re.compile(f"(?<!\\w)(?:{_QUOTED})|[()]")
_PROPERTY = re.compile(rf"(\w{{1,20}}+)[:=]\s{{0,9}}\[?({_QUOTED})")
_MODIFIER = re.compile(r"^[ \t]*+\[(?!\[)([^\n]{1,300})\][ \t]*+$\n?", re.MULTILINE)
_KNOWN_MODIFIER = re.compile(
    r"(?i)(?:if|unless|after|align)\s|(?:else|append|cont(?:inued?|['\u2019]?d)?|ifalways|ifnever)\s*(?:;|$)"
)
_HIDING_MODIFIER = re.compile(
    r"(?i)(?:^|;)\s*+(?:note(?: to myself)?|n\.b\.|todo|fixme|javascript|css)\s*+(?:;|$)"
)
_VARIABLE_LINE = re.compile(r"[\w$.]+ *(?:\(.*\))? *:")

_GOES = ("goto", "redirect")
_LINKS = ("link", "button", "click", "linkgoto", "linkrevealgoto")
"""A label, and perhaps a passage."""
_SHOWS = (
    "print", "=", "-", "linkreveal", "linkreplace", "linkrepeat", "linkrerun", "linkappend", "linkprepend",
    "linkshow", "linkundo", "cyclinglink", "seqlink", "either", "back", "return",
)  # fmt: skip
_INCLUDES = ("display", "include")


@dataclass
class PassageContent:
    """What one passage comes to. `included` gives the reading of a passage that it shows within itself."""

    included: Callable[[str], "PassageContent | None"]
    words: str = ""
    targets: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    """The words that a reader presses to reach each target."""
    has_logic: bool = False
    _open_link: str = ""
    """The label of the latest link that names no target, which a macro inside it may yet do."""

    def read(self, body: str, *, chapbook: bool) -> None:
        text, kept, at = self._without_modifiers(body, chapbook=chapbook), [], 0
        unclosed: set[str] = set()
        while found := _MARKUP.search(text, at):
            kept.append(text[at : found.start()])
            self.has_logic |= found["link"] is None
            at = found.end()
            if start := found["unseen"]:
                end = _ENDS.get(start) or (f"<</{start[2:]}>>" if start[1] == "<" else f"</{start[1:]}>")
                if end in unclosed or (closing := text.find(end, at)) < 0:
                    unclosed.add(end)
                    kept.append(start)
                else:
                    at = closing + len(end)
            elif found["harlowe"]:
                at = _closing_bracket(text, found.start())
                kept.append(self._macro(found["harlowe"], text[found.end() : at], text[at : at + 2]))
            else:
                kept.append(self._shown(found, text[at : at + 1]))
        self.words = _tidied("".join([*kept, text[at:]]), has_logic=self.has_logic)

    def _without_modifiers(self, body: str, *, chapbook: bool) -> str:
        """Chapbook's variables stand above a rule, and its modifiers on lines of their own."""
        variables, rule, rest = body.partition("\n--\n")
        first, *blocks = _MODIFIER.split(rest if rule and _VARIABLE_LINE.match(variables[:500]) else body)
        kept = [first]
        for modifier, block in zip(blocks[::2], blocks[1::2], strict=True):
            if _HIDING_MODIFIER.search(modifier):
                continue
            if not (chapbook or _KNOWN_MODIFIER.match(modifier)):
                kept.append(f"[{modifier}]\n{block}")
            elif "append" in modifier.lower():
                kept[-1:] = [kept[-1].rstrip() + " ", block]
            else:
                kept.append(f"\n{block}")
        text = "".join(kept)
        self.has_logic |= text.split() != body.split()
        return text

    def _shown(self, found: re.Match[str], following: str) -> str:
        if found["link"]:
            return self._link(found["link"])
        if found["sugarcube"]:
            return self._macro(found["sugarcube"], found["arguments"], following)
        if found["image"]:
            self.targets += found["image"].split("][")[1:2]
        given = {name: _unquoted(value) for name, value in _PROPERTY.findall(found[0][:1_000])}
        if found["tag"]:
            self.targets += [given["passage"]] if "passage" in given else []
            return "\n" if re.match(r"(?i)<(?:br|/p|/div|/li|/h\d)\b", found[0]) else ""
        if (found["insert"] or "").startswith("embed passage"):
            return self._include(given.get("passage") or given.get("named", ""))
        if "to" in given:
            return self._lead(given["to"], given.get("label", given["to"]))
        revealed = given.get("text") or self._include(given.get("passage", ""))
        return (
            " ".join(filter(None, [given.get("link"), revealed]))
            or given.get("label")
            or given.get("choices", "")
        )

    def _link(self, inner: str) -> str:
        """Give its label, in any story format's way of writing one."""
        inner = inner.partition("][")[0]
        if "->" in inner:
            label, _, target = inner.rpartition("->")
        elif "<-" in inner:
            target, _, label = inner.partition("<-")
        else:
            label, _, target = inner.rpartition("|")
        return self._lead(target.strip(), (label or target).strip())

    def _lead(self, target: str, label: str) -> str:
        self.targets.append(target)
        self.labels.setdefault(target, label)
        self._open_link = ""
        return label

    def _macro(self, name: str, arguments: str, following: str) -> str:
        name = re.sub(r"(?<=\w)[-_]", "", name.lower())
        if name not in (*_GOES, *_LINKS, *_SHOWS, *_INCLUDES, "clickgoto", "choice", "actions"):
            return ""
        found = list(_ARGUMENT.finditer(arguments))
        if links := [one["link"] for one in found if one["link"]]:
            if name in _INCLUDES:
                return self._include(links[0])
            labels = [self._link(link) for link in links]
            return "" if name in _GOES else "\n".join(labels)
        texts = [_unquoted(one[0]) for one in found]
        if not texts or name in _INCLUDES:
            return self._include("".join(texts[:1]))
        if name in (*_GOES, "actions"):
            for target in texts:
                self._lead(target, self._open_link if name in _GOES else target)
            return "" if name in _GOES else "\n".join(texts)
        if name == "choice":
            return self._lead(texts[0], texts[-1])
        if name == "clickgoto" or (name in _LINKS and (texts[1:] or name.endswith("goto"))):
            self._lead(texts[-1], texts[0] if texts[1:] else "")
        elif name in _LINKS:
            self._open_link = texts[0]
        if name == "clickgoto" or (name == "click" and following.startswith("[")):
            return ""  # Harlowe's are put on words that are there already.
        label = _MARKUP.sub(lambda inner: self._link(inner["link"]) if inner["link"] else "", texts[0])
        # A link's own words are followed by whatever pressing it shows.
        opens = name.startswith("link") and name not in ("linkappend", "linkreveal")
        return f"{label} " if opens and re.match(r"\[?\w", following) else label

    def _include(self, name: str) -> str:
        if not name or not (other := self.included(name)):
            return ""
        self.targets += dict.fromkeys(other.targets)
        self.labels = other.labels | self.labels
        return other.words


def _unquoted(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text[1:-1])


def _closing_bracket(text: str, start: int) -> int:
    """Harlowe's macros are in brackets that nest. One that is never closed takes the rest."""
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += {"(": 1, ")": -1}.get(bracket[0], 0)
        if not depth:
            return bracket.end()
    return len(text)


def _tidied(text: str, *, has_logic: bool) -> str:
    if has_logic:
        text = re.sub(r"(?m)[\[\]{}]|\\$", "", text)
    text = re.sub(r"''(?=\S)([^'\n]{1,500})''", r"**\1**", html.unescape(text))
    text = re.sub(r"(?<![:\w])//(?=\S)([^/\n]{1,500})//", r"*\1*", text)
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
