"""Ideas for somebody who has none. They take no model, so each can be read before it costs anything."""

from typing import Final, Literal, NamedTuple, TypeAlias

Genre: TypeAlias = Literal["fantasy", "mystery", "science fiction", "ghost story", "history", "comedy"]


class _Makings(NamedTuple):
    """Any hero goes with any place and any trouble."""

    heroes: tuple[str, ...]
    places: tuple[str, ...]
    troubles: tuple[str, ...]


_MAKINGS: Final[dict[Genre, _Makings]] = {
    "fantasy": _Makings(
        (
            "a retired dragon's bookkeeper",
            "the last apprentice of a weather witch",
            "a knight who has sworn never to draw a sword",
            "a mapmaker whose maps come true",
            "a troll who repairs bridges",
        ),
        (
            "a city built on a sleeping giant",
            "a forest that moves south every winter",
            "a market held between two tides",
            "a monastery of beekeepers above the clouds",
            "a kingdom the size of one valley",
        ),
        (
            "must return a stolen season",
            "has three days to pay a debt to the moon",
            "is carrying an egg that everybody wants",
            "has to steal back the queen's true name",
            "is locked in with a curse that wants to bargain",
        ),
    ),
    "mystery": _Makings(
        (
            "a piano tuner with perfect recall",
            "an insurance assessor on holiday",
            "a forger trying to go straight",
            "a night porter who notices shoes",
            "a twelve-year-old newspaper editor",
        ),
        (
            "a snowed-in mountain observatory",
            "a seaside hotel on its last weekend",
            "a travelling circus stuck in the mud",
            "a town preparing for its cheese fair",
            "a sleeper train that has stopped for no reason",
        ),
        (
            "receives a confession to a crime that has not happened yet",
            "finds that a famous painting has been replaced by a better one",
            "must learn who set every clock eleven minutes fast",
            "meets three people who all claim to be the missing heir",
            "is the only witness who saw nothing, and is suspected for it",
        ),
    ),
    "science fiction": _Makings(
        (
            "a gardening robot past its warranty",
            "an interpreter for a species that speaks in smells",
            "a salvage pilot with a borrowed memory",
            "the only passenger to wake early",
            "a customs officer for time travellers",
        ),
        (
            "a city under the ice of Europa",
            "a ship that has forgotten where it is going",
            "a mining town on a comet",
            "a museum of extinct planets",
            "a lift station halfway to orbit",
        ),
        (
            "gets a distress call in a familiar voice",
            "has to smuggle out the last living seed",
            "finds one more room than the plans allow",
            "must get everybody out before the computer finishes apologising",
            "is asked to deliver a parcel posted four centuries ago",
        ),
    ),
    "ghost story": _Makings(
        (
            "a locksmith called out after midnight",
            "a new schoolteacher",
            "a photographer who no longer trusts the negatives",
            "a ghost who is afraid of the living",
            "an auctioneer's clerk making an inventory",
        ),
        (
            "a drowned village uncovered by a drought",
            "a theatre that closed in mid-performance",
            "a house where the table is always freshly laid",
            "a marsh town with no mirrors",
            "a radio station that still broadcasts with the power off",
        ),
        (
            "keeps finding tomorrow's diary entry already written",
            "must bury something before first light",
            "counts one more person every time the lamps are lit",
            "has to keep a promise that somebody else made",
            "is politely not being allowed to leave",
        ),
    ),
    "history": _Makings(
        (
            "a printer's runaway apprentice",
            "a physician travelling under a false name",
            "an ambassador's overworked interpreter",
            "a widow who has inherited a trading house",
            "a cook who hears everything",
        ),
        (
            "Venice during the carnival of 1750",
            "Timbuktu at the height of its libraries",
            "Edo in the week after a great fire",
            "a Roman port on the day the grain fleet is due",
            "a caravan town on the Silk Road",
        ),
        (
            "must get a forbidden book past the gates",
            "has one night to clear a friend of treason",
            "is handed the wrong sealed letter",
            "plans to rob a tax collector of his ledger",
            "learns that the treaty to be signed tomorrow is a forgery",
        ),
    ),
    "comedy": _Makings(
        (
            "a health inspector who cannot tell a lie",
            "a goose with a grievance",
            "the understudy to a famous hero",
            "a wizard who knows one spell, for toast",
            "a very junior henchman",
        ),
        (
            "a retirement home for pirates",
            "the Ministry of Lost Socks",
            "a village at war with the next village over a hedge",
            "a volcano lair on its open day",
            "a castle that is being run as a bed and breakfast",
        ),
        (
            "has been crowned by a clerical error",
            "must put back something that was stolen by accident",
            "needs one signature before five o'clock",
            "has to stop a wedding, and also cater it",
            "is mistaken for the expert that everybody has been waiting for",
        ),
    ),
}


def surprise(seed: int, genre: Genre | None = None) -> str:
    seed, chosen = divmod(seed, len(_MAKINGS))
    parts = []
    for choices in _MAKINGS[genre or list(_MAKINGS)[chosen]]:
        seed, at = divmod(seed, len(choices))
        parts.append(choices[at])
    hero, place, trouble = parts
    return f"In {place}, {hero} {trouble}."


def with_genre(idea: str, genre: Genre | None) -> str:
    """The idea as a model is given it. The genre comes first, since a long idea loses its end."""
    return f"(Genre: {genre}.) {idea.strip()}".strip() if genre else idea.strip()
