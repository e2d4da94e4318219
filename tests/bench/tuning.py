"""Plays the cases in tuning.yaml against a llama-server, and prints each reply.

`python -m tests.bench.tuning URL [KIND…]`
"""

import sys
from pathlib import Path

from lanternfall.host import endpoints
from lanternfall.host.driver import Driver
from lanternfall.host.evaluation.cases import load_cases
from lanternfall.host.evaluation.trial import try_case
from lanternfall.providers.settings import DEFAULT_CONTEXT
from lanternfall.storytellers.model.storyteller import ModelStoryteller


def run(url, *kinds):
    client, network = endpoints.connect("llamacpp", url, "", DEFAULT_CONTEXT)
    driver, teller = (
        Driver(network, lambda _: None, stoppable=False),
        ModelStoryteller(client, fall_back=False),
    )
    for case in load_cases(Path(__file__).with_suffix(".yaml")):
        if not kinds or case.kind in kinds:
            result = driver.run(try_case(teller, case))
            print("passed" if result.passed else "FAILED", case.says or case.story)
            for each in client.take_exchanges():
                print(f"  {each.usage.output_tokens} tokens: {' '.join(each.reply.split())}", flush=True)


if __name__ == "__main__":
    run(*sys.argv[1:])
