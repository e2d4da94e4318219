"""How long a player waits for the first word, on a real llama-server on loopback.

`python -m tests.bench.first_word URL PID` plays a few typed lines. PID is the server's, on Linux.
"""

import os
import sys
import time
from pathlib import Path

from lanternfall.host.driver import Driver, Network
from lanternfall.host.world_files import read_world
from lanternfall.journey.commands import Setup
from lanternfall.play import playing
from lanternfall.play.playthrough import Worlds
from lanternfall.play.turn import PlayOptions
from lanternfall.providers.client import Client
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.storytellers.model.storyteller import ModelStoryteller
from lanternfall.tasks import Show

WORLD = Path(__file__).parents[2] / "worlds" / "pennywade"
LINES = (
    "I catch the eye of Mrs Crake and wonder aloud what has been going on lately",
    "Something about the bunting nags at me, so I lean in for a closer look",
    "I stand still a moment and turn over all that I know of this island",
)


def processor_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def run(url, pid):
    client = Client(StorytellerSettings(preset="llamacpp", base_url=url, reply_length="short"))
    options = PlayOptions(ModelStoryteller(client), stop_for_rolls=False)
    marks = []

    def mark():
        marks.append((time.monotonic(), processor_seconds(pid)))

    def watch(need):
        if isinstance(need, Show) and need.text and len(marks) == 1:
            mark()

    driver, worlds = Driver(Network(), watch, stoppable=False), Worlds()
    revision = worlds.keep(read_world(WORLD).revision)
    play = driver.run(playing.begin("journey", worlds, revision.id, Setup(seed=1)))
    for number, line in enumerate(LINES, 1):
        marks.clear()
        mark()
        driver.run(playing.act(play, options, line, ()))
        mark()
        start, *later = marks
        first, whole = (f"{at[0] - start[0]:.0f} s ({at[1] - start[1]:.0f} of processor)" for at in later)
        print(f"Turn {number}: first word after {first}, over after {whole}", flush=True)
        for each in client.take_exchanges():
            read = each.usage.input_tokens - each.usage.cached_tokens
            print(
                f"  {each.purpose:<10} read {read:>5} tokens, wrote {each.usage.output_tokens:>4}", flush=True
            )


if __name__ == "__main__":
    run(*sys.argv[1:])
