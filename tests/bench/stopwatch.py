"""The processor time that typed lines spend inside the bridge."""

import time
from statistics import mean


def mean_turn(page, lines, rounds):
    """Plays `lines`, which make up equal rounds. Gives the mean line's seconds at its quickest."""
    handle, spent = page.bridge.handle, []

    def timed(message, data):
        start = time.process_time()
        answer = handle(message, data)
        spent[-1] += time.process_time() - start
        return answer

    page.bridge.handle = timed
    for line in lines:
        spent.append(0)
        page.act(line)
    length = len(spent) // rounds
    return mean(min(spent[at::length]) for at in range(length))
