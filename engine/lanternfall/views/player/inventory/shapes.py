"""What the Inventory tab is given. Copies are named only by handle, since an item's id could give it away."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from lanternfall.views.player.shapes import Choice, PictureView

Tier = Literal["", "common", "uncommon", "rare", "epic", "legendary"]
Force = Literal["lit", "dimmed", "inactive"]


class ItemLine(TypedDict):
    """A bonus or an effect, in words."""

    text: str
    harmful: bool
    force: Force
    """Lit while it applies. A bonus is inactive in a world without dice."""


class ItemFact(TypedDict):
    label: str
    text: str


class ItemButton(TypedDict):
    text: str
    """The choice's label without the item's name, for where that is already in view."""
    choice: Choice
    obstacle: str
    """Why it would be refused, where the player can tell."""


class EquipButton(ItemButton):
    slots: list[str]
    """The ids of the slots that it would fill."""
    replaces: str
    """What would have to come off."""


class CountedButton(ItemButton):
    """Its choice is for one copy. For more, the shell sets the command's quantity and adds "×N"."""

    most: int


class ItemView(TypedDict):
    """A row and its card. Equipped copies share the row of the stack that they came from."""

    handle: str
    name: str
    icon: str
    """Empty where the author wants the picture instead."""
    picture: PictureView | None
    description: str
    rarity: str
    tier: Tier
    """The rarity's colour."""
    identified: bool
    state: str
    quantity: int
    equipped: int
    """How many of them."""
    uses: str
    worth: str
    bound: bool
    cells: list[ItemFact]
    """The author's own columns."""
    facts: list[ItemFact]
    """Its slots, damage and requirement."""
    bonuses: list[ItemLine]
    effects: list[ItemLine]
    page: str
    """Its Codex page, if that is listed."""
    use: ItemButton | None
    equip: list[EquipButton]
    unequip: ItemButton | None
    moves: list[CountedButton]
    """Take, or Drop, a Put for each open container and a Give for each person here."""
    actions: list[Choice]
    handling: NotRequired[list[ItemButton]]
    """For its lid, its lock or its flame."""
    holds: NotRequired[str]
    contents: NotRequired[list["ItemView"]]
    """What can be seen in or on it, if it holds things and is not shut."""


class SlotBox(TypedDict):
    """One unit of a slot, in percent of the figure."""

    slot: str
    name: str
    x: float
    y: float
    width: float
    height: float
    item: str
    """The handle of the row that is seen to fill it."""


class FigureView(TypedDict):
    name: str
    backdrop: Literal["humanoid", "quadruped", "plain", "custom"]
    picture: PictureView | None
    opacity: int
    height: int
    """In percent of its width."""
    boxes: list[SlotBox]
    """In drawing order: small boxes come after large ones."""


class MoneyView(TypedDict):
    name: str
    amount: str
    coins: list[ItemView]
    """Largest first."""
    counts: list[str]
    """Each of those in words, as "5 Pence"."""


class RunningEffect(TypedDict):
    name: str
    changes: list[ItemLine]
    time_left: str
    percent_left: int | None


class TradeLot(TypedDict):
    quantity: int
    price: str
    choice: Choice


class TradeDeal(TypedDict):
    item: str
    """The handle of one of the trader's wares, or of one of the player's rows."""
    lots: list[TradeLot]
    """The first is for one. The others are those that the payer can afford."""
    obstacle: str
    note: NotRequired[str]
    """Why the price is not the usual one."""
    haggle: NotRequired[Choice]
    """Where a plan could lower a ware's price to one that the player can pay."""


class TraderView(TypedDict):
    name: str
    picture: PictureView | None
    wares: list[ItemView]
    sells: list[TradeDeal]
    buys: list[TradeDeal]


class InventoryView(TypedDict):
    title: str
    owner: str
    """Whose it is, in a party of more than one."""
    figure: FigureView | None
    equip_buttons: bool
    hint: str
    """How to equip things, in a world without buttons for it."""
    items: list[ItemView]
    money: list[MoneyView]
    running: list[RunningEffect]
    here: list[ItemView]
    take_all: Choice | None
    traders: list[TraderView]
