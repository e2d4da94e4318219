"""Stories in Arabic, Hebrew, Japanese and Chinese. Order is read from where words are drawn, in any font."""

import pytest
from playwright.sync_api import expect

from editing import box
from endpoint import MODEL
from harbour import harbour
from playing import begin, button, export, press, say, story, text_box
from tour import named, panel

LEFT_TO_RIGHT = """(element, parts) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const letters = [];
  while (walker.nextNode())
    for (let at = 0; at < walker.currentNode.length; at++) letters.push([walker.currentNode, at]);
  const leftOf = (part) => {
    const [node, at] = letters[element.textContent.indexOf(part)];
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().left;
  };
  return parts.toSorted((one, other) => leftOf(one) - leftOf(other));
}"""
SETTING_OF = """(element, words) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(words));
  const holder = walker.currentNode.parentElement;
  const { direction, fontStyle, fontSynthesisStyle, letterSpacing } = getComputedStyle(holder);
  const upright = fontStyle === "normal" || fontSynthesisStyle === "none";
  return [holder.closest("[lang]").lang, direction, upright && letterSpacing === "normal"];
}"""


def assert_order(element, *parts):
    assert element.evaluate(LEFT_TO_RIGHT, parts) == list(parts)


def assert_set_in(language, element, words):
    """The words have their language and direction, and are neither slanted nor spaced out."""
    expect(element).to_contain_text(words)
    direction = "rtl" if language in ("ar", "he") else "ltr"
    assert element.evaluate(SETTING_OF, words) == [language, direction, True]


def chip(page, text):
    return story(page).get_by_role("listitem").filter(has_text=text).last


def assert_names_keep_their_places(page, world):
    """In English, and in chips, whose words run right to left and whose numbers do not."""
    assert_order(story(page).get_by_text(f"{world.mara} is here").first, world.mara, "is", "here", ".")
    assert_order(chip(page, world.silver), world.silver, "−", "3")
    assert_order(named(page, f"Ask {world.mara}"), "Ask", world.mara, "about", world.storm)
    assert_order(named(page, world.scale), world.scale, world.climb, "Stiff", "%")
    transcript = export(page, "Export story as Markdown")[1].decode()
    assert f"\u2067\u2066−3\u2069 {world.silver}\u2069" in transcript
    assert f"\n\u200e{world.mara} is here" in transcript
    assert f"\n{world.fog}\u200f\n" in transcript


def assert_set_as_chinese_and_japanese_are(page, world):
    opening = story(page).get_by_role("paragraph").first
    marks = {"ja": "sesame", "zh": "circle"}[world.language]
    expect(opening).to_have_css("line-break", "strict")
    expect(opening.get_by_role("emphasis").first).to_have_css("text-emphasis-style", marks)
    transcript = export(page, "Export story as Markdown")[1].decode()
    assert f"\n{world.fog}\n" in transcript
    assert f"−3 {world.silver}" in transcript


@pytest.mark.parametrize(
    "language", ["ar", "ja", *(pytest.param(other, marks=pytest.mark.soak_only) for other in ("he", "zh"))]
)
def test_a_world_is_read_played_and_edited_in_its_own_script(language, serve, page):
    world = harbour(language)
    page.goto(serve(world.files).url)
    for words in (world.title, world.fog):
        assert_set_in(language, page.get_by_role("main"), words)
    button(page, f"Play {world.title}").click()
    assert_set_in(language, page.get_by_role("radio", name=world.wren).locator(".."), world.wren)
    press(page, "Begin")

    opening = story(page).get_by_role("paragraph").first
    assert_set_in(language, opening, world.fog)
    assert_set_in(language, opening, world.bell.split("*")[1])
    assert_set_in(language, story(page).get_by_role("blockquote"), world.fog)
    assert opening.evaluate("(p) => getComputedStyle(p, '::first-letter').initialLetter") == "normal"
    assert (
        opening.evaluate(
            "(p) => parseFloat(getComputedStyle(p).lineHeight) / parseFloat(getComputedStyle(p).fontSize)"
        )
        > 1.8
    )
    assert story(page).evaluate(SETTING_OF, "is here")[:2] == ["en", "ltr"]

    text_box(page).fill(world.light)
    assert text_box(page).evaluate("(box) => box.closest('[lang]').lang") == language
    expect(text_box(page)).to_have_css("direction", "rtl" if language in ("ar", "he") else "ltr")
    say(page, f"buy {world.tonic}", world.breath)
    assert_set_in(language, story(page).get_by_role("article").last, world.breath)
    if language in ("ar", "he"):
        assert_names_keep_their_places(page, world)
    else:
        assert_set_as_chinese_and_japanese_are(page, world)

    for name, words in {"Map": world.tower, "Sheet": world.might, "Codex": world.keeper}.items():
        assert_set_in(language, panel(page, name), words)
    named(page.get_by_role("tabpanel"), world.keeper).click()
    assert_set_in(language, page.get_by_role("article", name=world.keeper), world.fog)

    button(page, "Library").click()
    row = page.get_by_role("region", name="Your journeys").get_by_role("paragraph").first
    assert_set_in(language, row, world.quay)
    assert_order(row, world.quay, "Turn", "2")
    button(page, f"Edit a copy of {world.title}").click()
    expect(box(page, "Summary")).to_have_attribute("lang", language)
    expect(box(page, "Summary")).to_have_css("direction", "rtl" if language in ("ar", "he") else "ltr")


def test_a_model_may_narrate_an_english_world_in_any_script(serve, page, endpoint):
    hebrew, japanese = harbour("he"), harbour("ja")
    endpoint.script(
        "narrate",
        f"Mara {hebrew.fog}\n\n{hebrew.fog} You see **{hebrew.key}** here.\n\n{japanese.fog}\n\n"
        f"{hebrew.key}: {hebrew.mara} → {hebrew.osk}",
    )
    begin(page, serve(harbour().files, endpoint=endpoint.url, model=MODEL).url, "Harbour Lights")
    say(page, "wait")
    paragraphs = story(page).get_by_role("paragraph")
    assert_set_in("ja", story(page), japanese.fog)
    assert_order(paragraphs.filter(has_text="Mara הער"), ".", hebrew.fog, "Mara")
    assert_order(paragraphs.filter(has_text="You see"), "You", hebrew.key, "here", hebrew.fog)
    assert_order(paragraphs.filter(has_text="→"), hebrew.key, hebrew.mara, "→", hebrew.osk)
    expect(story(page).get_by_role("strong")).to_have_text([hebrew.key])
