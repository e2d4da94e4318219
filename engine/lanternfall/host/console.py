"""Draws a journey in a terminal. Text from worlds and models is never taken as markup or control codes."""

from markdown_it import MarkdownIt
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.markdown import Markdown
from rich.spinner import Spinner
from rich.text import Text

from lanternfall.journey.reports import RollCard
from lanternfall.play.passages import describe_roll
from lanternfall.play.playthrough import Working
from lanternfall.play.screen import PassageView, Screen
from lanternfall.tasks import Need, Show, Sleep
from lanternfall.views.text.prose_lines import tidy_lines
from lanternfall.views.wording.grammar import listing
from lanternfall.world.text import without_controls

_WIDTH = 88
# As on the page: HTML and entities are text, and an indent is not code.
_NOT_MARKUP = ["html_block", "html_inline", "entity", "code", "fence", "lheading", "reference"]
_MARKDOWN = MarkdownIt().enable("table").disable(_NOT_MARKUP)
_TONES = {"neutral": "cyan", "good": "green", "bad": "red", "refused": "yellow"}
_STEPS = {"interpret": "Thinking", "narrate": "Writing", "record": "Taking note", "remember": "Summing up"}


def _text(text: str, style: str = "") -> Text:
    return Text(without_controls(text), style)


def _prose(text: str) -> Markdown:
    prose = Markdown("", hyperlinks=False)
    prose.parsed = _MARKDOWN.parse("\n".join(tidy_lines(without_controls(text))))
    return prose


class StoryConsole:
    def __init__(self) -> None:
        self._console = Console(highlight=False)
        self._console.width = min(self._console.width, _WIDTH)
        self._live: Live | None = None
        self._draft = ""
        self._status = ""

    def watch(self, need: Need) -> None:
        """Show a model's progress, until something lasting is printed in its place."""
        if isinstance(need, Show):
            self._draft = need.text
        elif isinstance(need, Working):
            self._status = f"{_STEPS[need.step]}… (Ctrl+C stops)"
        elif isinstance(need, Sleep):
            self._status = need.reason
        else:
            return
        if self._console.is_terminal:
            self._live = self._live or Live(console=self._console, transient=True)
            self._live.start()
            self._live.update(Group(_prose(self._draft), Spinner("dots", _text(self._status, "dim"))))

    def say(self, text: str, style: str = "dim") -> None:
        self._print(_text(text, style))

    def action(self, line: str, screen: Screen | None = None) -> None:
        """`screen` is the one at which it was typed."""
        self._print(_text(f"{self.prompt(screen) if screen else '> '}{line}", "bold"))

    @staticmethod
    def prompt(screen: Screen) -> str:
        """In a party it names whoever would act, and so whose things and stats are meant."""
        party = screen["view"]["party"]
        name = next((member["name"] for member in party if member["active"] and party[1:]), "")
        return f"{without_controls(name)}> "

    def party(self, screen: Screen) -> None:
        if (names := [member["name"] for member in screen["view"]["party"]])[1:]:
            self.say(
                f"The party is {listing(names)}. Type pass, or switch to and a name, to change who acts."
            )

    def passage(self, passage: PassageView) -> None:
        self._print("")
        arrival = passage["arrival"]
        above = arrival.get("text_above", "") if arrival else ""
        if arrival and not above:
            self._heading(arrival["name"])
        for roll in passage["rolls"]:
            self.say(describe_roll(roll), "green" if roll["success"] else "red")
            if stake := roll.get("if_success") if roll["success"] else roll.get("if_failure"):
                self.say(f"  {stake}")
        if arrival and above:
            self._print(_prose(above))
            self._heading(arrival["name"])
        self._print(_prose(passage["text"].removeprefix(above)))
        if chips := [_text(f"[{chip['text']}]", _TONES[chip["tone"]]) for chip in passage["chips"]]:
            self._print(Text(" ").join(chips))
        for notice in passage["notices"]:
            self.say(notice, "yellow")
        self._print("")

    def _heading(self, name: str) -> None:
        self._console.rule(_text(name, "bold"), style="dim")

    def draft(self, text: str) -> None:
        self._print(_prose(text))

    def card(self, card: RollCard) -> None:
        roll = card["roll"]
        if card["stage"] == "failed":
            self.say(describe_roll(roll), "red")
        else:
            self.say(" ".join(filter(None, (roll["skill"], roll["purpose"]))) or "A roll", "bold")
            for line in roll["lines"]:
                self.say(f"  {line['amount']:+} {line['label']}", "")
            dice = f"{roll['dice_count']}d{roll['sides']}"
            self.say(
                f"  {dice} against {roll['target']} ({roll['difficulty']}): {roll['odds']['percent']}%", ""
            )
        if "if_success" in roll and "if_failure" in roll:
            self.say(f"  If you succeed: {roll['if_success']}", "green")
            self.say(f"  If you fail: {roll['if_failure']}", "red")
        for number, boost in enumerate(card["boosts"], 1):
            self.say(f"  {number}. {boost['name']} ({boost['cost']}): {boost['odds']['percent']}%", "cyan")
        boosts = ", or type a boost's name or number" if card["boosts"] else ""
        self.say(f"Press Enter to {'accept it' if card['stage'] == 'failed' else 'roll'}{boosts}.")

    def choices(self, screen: Screen) -> None:
        view = screen["view"]
        if view["ending"]:
            self._console.rule(_text(f"The end: {view['ending']['name']}", "bold"), style="dim")
            self._print(_prose(view["ending"]["text"]))
            return
        if view["party"][1:]:
            name = next(member["name"] for member in view["party"] if member["active"])
            self.say(f"It is {name}’s go. Type pass to hand it on.", "bold")
        if self.awaits_a_code(screen):
            self.say("Type the number, or anything else that you do.", "cyan")
            return
        for number, choice in enumerate(view["suggestions"], 1):
            odds = f" ({choice['check']}, {choice['odds']['percent']}%)" if choice["odds"] else ""
            self.say(f"  {number}. {choice['label']}{odds}", "cyan")

    @staticmethod
    def awaits_a_code(screen: Screen) -> bool:
        """Whether a number that is typed now is a guess, and not one of the choices."""
        talk = screen["view"].get("talk")
        return bool(talk and talk["question"] and talk["question"]["digits"])

    def settle(self) -> None:
        """Clear away the progress."""
        if self._live:
            self._live.stop()
        self._live, self._draft = None, ""

    def _print(self, content: RenderableType) -> None:
        self.settle()
        with self._console.capture() as drawn:
            self._console.print(content)
        # Rich pads prose to the full width, which shows in a file and when a window is narrowed.
        self._console.file.write("".join(f"{line.rstrip()}\n" for line in drawn.get().splitlines()))
        self._console.file.flush()
