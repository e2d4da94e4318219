"""Going by a feature takes the way that its own text names."""

import pytest

from typist import Typist

LANE = """
title: The Lane
dice: {system: 2d6, skills: {Climb: Brawn}}
stats: [Brawn]
locations:
  - name: Mill Lane
    exits:
      - {to: Garret, direction: east}
      - {to: Mill, direction: north}
      - {to: Meadow, direction: north-west}
      - {to: Orchard, direction: south, when: never set, locked_text: The fence is in the way., plans: yes}
      - {to: Crypt, direction: west, when: never set, secret: true}
    features:
      - {name: stair, aliases: [stairs], description: Narrow wooden treads climb east to the Garret.}
      - {name: bridge, description: It carries Mill Lane off to the north-west.}
      - {name: arch, description: Beyond it is the Mill.}
      - {name: garret door, description: It is green.}
      - {name: plank, description: Wet., variants: [{text: It leads north., when: {at: Mill Lane}}]}
      - {name: fence, description: It runs east.}
      - {name: grating, description: Steps go west to the Crypt.}
      - {name: signpost, description: It points to the Mill and the Meadow.}
      - {name: trellis, description: It is nailed to the east wall.}
      - {name: mill wheel, description: It is slimy.}
      - {name: crates, description: They came from the Mill.}
      - {name: drainpipe, description: It runs up to the Garret.}
    actions: [{name: Climb the drainpipe, text: It buckles.}]
  - name: Garret
    exits: [{to: Roof, direction: up}]
    features:
      - {name: rope, description: It leads up through a hole.}
      - {name: statue, description: It looks up at nothing.}
  - {name: Roof}
  - {name: Mill}
  - {name: Meadow}
  - {name: Orchard}
  - {name: Crypt}
"""
MEANINGS = {
    "travel Garret": "climb the stairs | go up the stair | take the stairs | climb up the stair"
    " | go through the door",
    "travel Meadow": "cross the bridge | walk over the bridge",
    "travel Mill": "enter the arch | go through the arch | cross the plank",
    "travel Roof": "east > climb the rope",
    "search through the crates": "go through the crates",
    "act Climb the drainpipe": "climb the drainpipe",
    "plan pass Orchard climb the fence Climb": "climb the fence",
    "": "enter the grating | climb the signpost | climb the trellis | climb the mill wheel"
    " | east > enter the statue | go behind the arch",
}


@pytest.mark.parametrize(
    ("steps", "meaning"),
    [(line, meaning) for meaning, lines in MEANINGS.items() for line in lines.split(" | ")],
)
def test_a_feature_leads_only_where_its_text_names_one_known_way(steps, meaning):
    typist = Typist(LANE)
    assert [typist.type(line) for line in steps.split(" > ")][-1] == meaning
    assert "Crypt" not in typist.reply
