"""Finding Codex pages. A page's id is "entry/…" or "item/…", since the two kinds may share ids."""

from lanternfall.rules.events import PageFound
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors
from lanternfall.rules.plot import lore
from lanternfall.rules.plot.lore_keys import KeySearch
from lanternfall.world.codex import CodexEntry
from lanternfall.world.items import Item

Page = CodexEntry | Item


def page_id(page: Page) -> str:
    return f"{'item' if isinstance(page, Item) else 'entry'}/{page.id}"


def page_name(game: Game, page: Page) -> str:
    return catalogue.true_name(game, page) if isinstance(page, Item) else page.name


def names(game: Game, page: Page) -> list[str]:
    """What a page answers to, its title first. An item's aliases are only words to type, such as "key"."""
    if not isinstance(page, Item):
        return [page.name, *filter(None, page.aliases)]
    label = game.state.marked("label", page.id)
    return [page_name(game, page), *([label.text] if label and label.text else [])]


def pages(game: Game) -> list[Page]:
    return [*game.index.codex, *game.world.items]


def listed(game: Game) -> list[Page]:
    """The pages that the player may read. Hide from the Codex beats every way of finding one."""
    unseen_items = catalogue.unknown_items(game, "player")
    found = game.state.all_marked("page")
    return [
        page
        for page in pages(game)
        if not page.unlisted
        and game.allows(mature=page.mature)
        and (
            not (page.secret or (isinstance(page, Item) and (page.disguised or page.id in unseen_items)))
            or page_id(page) in found
        )
    ]


def unlock(game: Game, page: Page) -> None:
    if game.allows(mature=page.mature) and not game.state.marked("page", page_id(page)):
        game.state.mark("page", page_id(page))
        if page.secret and not page.unlisted:
            game.emit(
                PageFound(page_id(page), page_name(game, page), page.announce and game.world.announce_codex)
            )


def note_sightings(game: Game) -> None:
    """Seeing a copy makes its item no secret. Holding one, identified, finds its page."""
    state, index = game.state, game.index
    for holder in actors.scene_holders(game, "player"):
        seen = [copy for copy in state.copies.of(holder) if copy.concealment == "visible"]
        for item in state.unmarked("known", [copy.item for copy in seen]):
            if item in game.authored.items:
                state.mark("known", item)
        for copy in seen if index.items_found_by_holding and holder in game.now.party else ():
            if copy.identified and copy.item in index.items_found_by_holding:
                unlock(game, index.items[copy.item])


def _tied_to_lore(game: Game) -> list[Page]:
    return [
        page for page in pages(game) if page.found_by_lore and not game.state.marked("page", page_id(page))
    ]


def reveal_lore(game: Game, entry: str) -> None:
    if game.allows(mature=game.index.lore[entry].mature):
        game.state.mark("lore", entry)
        for page in _tied_to_lore(game):
            if page.found_by_lore == entry:
                unlock(game, page)


def note_narration(game: Game, passage: str) -> None:
    """A key of an open lore entry finds its pages, but only when the storyteller says it."""
    story = KeySearch(passage)
    for page in _tied_to_lore(game):
        entry = game.index.lore[page.found_by_lore]
        if not entry.secret and lore.in_force(game, entry) and story.brings_up(entry):
            unlock(game, page)
