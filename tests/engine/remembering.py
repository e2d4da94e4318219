"""Ways of playing on until a journey has something to remember."""

IDLE = {"do": "attempt"}
FILLER = "Rain" + "-falls" * 145 + "."
"""As long as a passage, but one word, so that it streams quickly."""


def idle(page, turns=1, label="I idle"):
    for _ in range(turns):
        page.press(IDLE, label=label)


def tell(page, endpoint, passage, label="I listen"):
    endpoint.script("narrate", passage)
    page.press(IDLE, label=label)


def until_summarised(page, endpoint, *answers):
    """Play long passages until a summary has been asked for."""
    endpoint.script("summarise", *answers)
    before = len(endpoint.requests("summarise"))
    for _ in range(40):
        tell(page, endpoint, FILLER)
        if len(endpoint.requests("summarise")) > before:
            return
    raise AssertionError("no summary was asked for")


def summary(text, *memories):
    return {"summary": text, "memories": list(memories)}


def prompt(endpoint):
    return endpoint.requests("narrate")[-1].text


def remembered(page):
    """Each memory, by its text."""
    return {memory["text"]: memory for memory in page.do("memories")["memories"]}
