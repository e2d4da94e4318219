import random
import re
from html.parser import HTMLParser

import pytest

from lanternfall.views.text.markdown import Mention, render


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("", ""),
        ("*She smiles.* **Go.**", "<p><em>She smiles.</em> <strong>Go.</strong></p>"),
        ("One\r\ntwo\n\nthree", "<p>One<br>two</p><p>three</p>"),
        ("    Indented.\n\tAnd again.", "<p>Indented.<br>And again.</p>"),
        ("1887. A wet year.", "<p>1887. A wet year.</p>"),
        ("9. Then\n\n3. Then", "<p>9. Then</p><p>3. Then</p>"),
        ("- Go, he said.\nShe went.", "<p>- Go, he said.<br>She went.</p>"),
        ("#1 of 2 * 3 in old_mill_lane", "<p>#1 of 2 * 3 in old_mill_lane</p>"),
        ("[Mara]: Hello", "<p>[Mara]: Hello</p>"),
        ("Night.\n---\nDay.", "<p>Night.</p><hr><p>Day.</p>"),
        (
            "You have:\n- rope\n- tea\nThat is all.",
            "<p>You have:</p><ul><li>rope</li><li>tea</li></ul><p>That is all.</p>",
        ),
        ("2) a\n3) b\n  * c", '<ol start="2"><li>a</li><li>b<ul><li>c</li></ul></li></ol>'),
        ("> Keep out.\nYou go in.", "<blockquote><p>Keep out.</p></blockquote><p>You go in.</p>"),
        ("# The Mill", "<h3>The Mill</h3>"),
        ("`a < b &amp;`", "<p><code>a &lt; b &amp;amp;</code></p>"),
        (
            "a|b\n-|-\n1|2",
            "<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>1</td><td>2</td></tr></tbody></table>",
        ),
    ],
)
def test_prose_reads_as_it_was_meant(text, html):
    assert render(text) == html


@pytest.mark.parametrize(
    ("text", "inside"),
    [
        ("<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"),
        ("<img src=x> &lt;", "&lt;img src=x&gt; &amp;lt;"),
        ("![a map](https://example.com/a.png)", "a map"),
        ("[go](javascript:alert(1))", "go"),
        ("[go](//example.com)", "go"),
        ("[go](assets/a.svg)", "go"),
        ("[go](https://example.com/?a&b)", "go"),
        ("[write](mailto:a@example.com)", "write"),
    ],
)
def test_html_stays_text_and_nothing_loads(text, inside):
    assert render(text) == f"<p>{inside}</p>"


def test_the_hook_sees_plain_text_but_not_code():
    def annotate(text):
        pieces = re.split(r"\[\[(.*?)\]\]", text)
        return [Mention(piece, '"p"') if at % 2 else piece for at, piece in enumerate(pieces)]

    assert render("*[[<Mill>]]* `[[Mill]]`", annotate) == (
        '<p><em><span data-codex="&quot;p&quot;">&lt;Mill&gt;</span></em> <code>[[Mill]]</code></p>'
    )


class Audit(HTMLParser):
    ALLOWED = "p br hr em strong code blockquote ul ol li h3 h4 h5 h6 table thead tbody tr th td"

    def __init__(self, html):
        super().__init__()
        self.open, self.depth, self.tags = [], 0, 0
        self.feed(html)
        assert not self.open

    def handle_starttag(self, tag, attrs):
        assert tag in self.ALLOWED.split()
        assert set(dict(attrs)) <= {"start"}
        self.open += [] if tag in ("br", "hr") else [tag]
        self.depth, self.tags = max(self.depth, len(self.open)), self.tags + 1

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


@pytest.mark.parametrize("unit", ["> ", "- ", "[", "*a ", "`", "![a](", "# a\n", "> - a\n>   - b\n"])
def test_pathological_text_stays_shallow_and_keeps_its_end(unit):
    html = render(unit * 40_000 + " the end")
    assert Audit(html).depth < 20
    assert "the end" in html[-200:]


def test_a_very_wide_table_does_not_multiply_its_rows():
    assert Audit(render("|a" * 2_000 + "\n" + "|-" * 2_000 + "\n" + "a\n" * 500)).tags < 1_000


def test_any_mixture_of_marks_gives_only_allowed_markup():
    scraps = [
        *"*_`[]()<>!\\|#-\"'& \n\x02",
        "\n\n",
        "a",
        "1. ",
        "- ",
        "    ",
        "](http://a",
        "](javascript:a",
        "<b>",
    ]
    for seed in range(500):
        html = render("".join(random.Random(seed).choices(scraps, k=40)))
        assert Audit(html).depth < 20
        assert "klzzwxh" not in html, "one of the library's placeholders is showing"
