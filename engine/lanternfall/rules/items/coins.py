"""Arithmetic on coins of any worths. Amounts here are whole numbers of the smallest unit."""

from collections.abc import Mapping, Sequence
from math import gcd

_STEPS = 200_000
"""Bounds the search for absurd sets of worths, which then get the best answer found."""


def fewest(amount: int, worths: Sequence[int]) -> dict[int, int] | None:
    """How many of each worth make the amount in the fewest coins, or None if none do.

    Greedy is wrong for worths such as 1, 3 and 4, so this is a branch and bound that starts from it.
    """
    sizes = sorted(worths, reverse=True)
    best: list[int] | None = None
    steps = 0

    def search(left: int, counts: list[int]) -> None:
        nonlocal best, steps
        if not left:
            best = counts if best is None or sum(counts) < sum(best) else best
            return
        size, *smaller = sizes[len(counts) :]
        if left % gcd(size, *smaller):
            return
        if not smaller:
            search(0, [*counts, left // size])
            return
        most = left // size
        # Among `size` smaller coins some always add up to a multiple of it, so fewer than that are needed.
        for count in range(most, max(-1, most - smaller[0] - 1), -1):
            rest = left - count * size
            steps += 1
            if steps > _STEPS or (best and sum(counts) + count - (-rest // smaller[0]) >= sum(best)):
                return
            search(rest, [*counts, count])

    if sizes or not amount:
        search(amount, [])
    return None if best is None else {size: count for size, count in zip(sizes, best, strict=False) if count}


def after_paying(purse: Mapping[int, int], amount: int) -> dict[int, int] | None:
    """A purse that can afford the amount, after handing over its smallest coins first and taking change.

    None if no coins make up what should be left.
    """
    left = dict(purse)
    due = amount
    for worth in sorted(purse):
        spent = min(purse[worth], max(0, -(-due // worth)))
        left[worth] -= spent
        due -= spent * worth
    change = fewest(-due, list(purse))
    if change is not None:
        return {worth: count + change.get(worth, 0) for worth, count in left.items()}
    # With no coin worth 1, other coins may still meet the price exactly.
    remainder = fewest(sum(worth * count for worth, count in purse.items()) - amount, list(purse))
    return None if remainder is None else {worth: remainder.get(worth, 0) for worth in purse}
