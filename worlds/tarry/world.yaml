# An adventure on d20, for one to six players. This file gives everything away, so play it first.
#
# Every obstacle has several ways past, and one of them costs only time or patience. That, and
# `bound` on whatever the plot needs, is what keeps the story winnable.
format: 1
id: tarry
title: One River, Overdue
summary: >-
  Eleven years ago somebody borrowed the River Tarry for a fortnight. Walk forty miles up its dry
  bed, past tolls, geese and a very large basket, and ask for it back.
author: Lanternfall
credits: Words and pictures were made for Lanternfall, and share its MIT licence.
language: en-GB
accent: "#c8552f"
cover: assets/cover.svg
icon: assets/icon.svg
party_size: 6

intro: |-
  The Lending Office at Tarryfoot will lend anything to anyone: a ladder, a christening gown, a quiet afternoon. Your job is to go and get it back. So far you have recovered two ladders.

  This morning Mr Umpleby moved a cupboard, and found a slip of paper behind it. He has been sitting very still ever since.

  “You know how we all thought it was a drought,” he says.

  He turns the slip to face you. *One river. Due back in a fortnight.* The date is eleven years old.

narrator: >-
  A road adventure for all ages, up the dry bed of a river that was borrowed and never returned.
  Anything can be lent in this country, and nobody finds that strange. Write in the second person
  and present tense, with British spelling: short, level sentences, heat and distance, jokes told
  with a straight face. People have gone on with their river trades out of loyalty, and are never
  mocked for it. Fights are scuffles: the loser runs out of puff, and nobody bleeds or dies. You do
  not know why the river was kept until you are told. No running water appears below the Wall.

clock: {start: 8 am, action: 5 minutes, travel: 5 minutes, weather: 5 hours}
inventory: {title: Satchel}
story_limits: {new_money: 12, new_items: 4}

# ---------------------------------------------------------------- The sheet and the dice

dice:
  system: d20
  skills: {Scrap: Heft, Climb: Heft, Creep: Nimbleness, Dodge: Nimbleness, Notice: Wits, Mend: Wits, Persuade: Cheek}
  search: Notice
  sneak: Creep

stats:
  - {name: Heft, description: "Lifting, shoving and hanging on.", start: 2, locks: [raise, lower]}
  - {name: Nimbleness, description: Being somewhere else in time., start: 1, locks: [raise, lower]}
  - {name: Wits, description: Seeing how a thing goes together., start: 1, locks: [raise, lower]}
  - {name: Cheek, description: Asking anyway., start: 1, locks: [raise, lower]}
  - name: Puff
    description: When it runs out, you sit down. It comes back by itself.
    start: 12
    min: 0
    max: 12
    regen: 2
    bands: {winded: 0, blowing: 4, sound: 9}
  - {name: Stubbornness, description: Spend it to roll again., start: 3, min: 0, max: 3, regen: 0.25}
  - name: Merit
    description: The Office notices these things, eventually.
    levels:
      - at_least: 4
        name: Fetcher
        text: By the Office’s rules you are now a Fetcher. Your legs had already guessed.
        effects: [{change: Puff, facet: max, by: 3}, {write: Grade, value: Fetcher}]
      - at_least: 9
        name: Retriever
        text: You have earned the grade of Retriever, and the right to knock twice.
        effects: [{change: Heft, by: 1}, {change: Cheek, by: 1}, {write: Grade, value: Retriever}]
      - at_least: 15
        name: Recoverer
        text: You are a full Recoverer. There is a hat, but it is out on loan.
        effects: [{change: Wits, by: 1}, {change: Nimbleness, by: 1}, {write: Grade, value: Recoverer}]
  # The whole party shares a global stat, and a global table too.
  - {name: Signatures, description: Three will cancel a fine., scope: global, min: 0, max: 3, locks: [raise, lower]}

texts: {Grade: Ladder Clerk}
tables: [{name: Signed, columns: [Went without], scope: global}]

trait_groups:
  - {name: Your last job, description: Before the Office took you on., min_picks: 1}

traits:
  - {name: Piano mover, group: Your last job, description: Mostly upstairs. +2 Heft., modifiers: {Heft: 2}, starts_on: true}
  - {name: Night nurse, group: Your last job, description: You know every board that creaks. +3 Nimbleness., modifiers: {Nimbleness: 3}}
  - {name: Clock mender, group: Your last job, description: There was seldom a piece left over. +3 Wits., modifiers: {Wits: 3}}
  - {name: Umbrella seller, group: Your last job, description: In this climate. +3 Cheek., modifiers: {Cheek: 3}}
  - {name: Fogbound, description: Where you are there is only a slight dampness., invisible: yes}
  - name: Footsore
    description: Everything is further than it was. −1 Nimbleness until you get your puff back.
    automatic: yes
    requires: {stat: Puff, at_most: 3}
    modifiers: {Nimbleness: -1}

boosts:
  - {name: Dig your heels in, description: Roll again and keep the better., kind: reroll, stat: Stubbornness}
  - {name: Suck a humbug, description: It concentrates the mind., kind: bonus, amount: 4, item: Humbug}
  - {name: Serve the Final Notice, description: Nobody argues with red ink., kind: sure, skills: Persuade, item: Final Notice}

bodies:
  - {name: Person, slots: {Head: 1, Right hand: 1, Left hand: 1, Back: 1, Finger: 2, Feet: 1}}

currencies:
  - {name: Money, coins: {Penny: 1, Silver: 10}}

combat:
  health: Puff
  attack: Scrap
  defend: Dodge
  flee: Dodge
  damage: 1d2
  defeat:
    text: >-
      You sit down, and then the sky does. You wake in a bunk aboard the *Any Day Now*, with a wet
      flannel on your forehead. Somebody has carried you all this way, and used a week’s water on the flannel.
    effects: [{go: The Galley}, {wait: 4 hours}, {change: Puff, by: 20, who: party}]

weather:
  - {name: Dry, weight: 4, description: "The sky is clean and empty, like a plate put away."}
  - {name: Dust wind, weight: 2, look: fog, sound: wind, description: The wind gets up and brings the riverbed with it. You could hide a cow in this.}
  - {name: Passing shower, look: rain, description: "It rains, briefly. The ground takes it without a word."}
  - {name: Thunder, weight: 0, look: storm, description: Thunder walks about on the hills.}

# ---------------------------------------------------------------- Places

locations:
  - name: The Lending Office
    aliases: [office]
    parent: Tarryfoot
    indoors: yes
    particles: dust
    description: >-
      Pigeonholes go up into the gloom, each with a label for something that is out. Sun from the
      tall window lies across the counter. The by-laws hang in a frame, beside a clean patch of wall
      and a guilty-looking cupboard.
    lore: Founded on the principle that most people only need a thing for a bit.
    backdrops: {file: assets/office.svg, alt: Walls of pigeonholes in a slant of sunlight}
    exits: {to: Fishmarket, direction: out}
    features: # A list of records can be written as a mapping, by name.
      pigeonholes: {aliases: [labels, label, shelves, gloom], description: "*Wheelbarrow. Trombone. Benefit of the doubt.*"}
      tall window: {aliases: [sun], description: It was built for the view of the river.}
      counter: Worn into two hollows by the elbows of people explaining.
      cupboard: {aliases: [wall, patch], description: It has been moved four inches. Nobody dares try the other cupboards.}
      by-laws:
        aliases: [bylaws, laws, frame, rules]
        description: “A fine belongs to those who went without. Any three of them may sign it away.” The rest is about ladders.
        effects: {open: Collect three signatures}

  - name: Fishmarket
    aliases: [market, square, town, shop]
    parent: Tarryfoot
    sound: crowd
    description: >-
      Striped awnings shade six marble slabs, scrubbed every morning and bare for eleven years. The
      houses stand tall and thin around a fountain, where a queue is waiting with cups.
    variants:
      - when: {time: dark}
        text: Lamps burn under the awnings, and cats lie on the cool slabs. The houses are shuttered. At the fountain, the queue has left its cups to keep its place.
    backdrops: # The first whose condition holds is shown.
      - {file: assets/market-night.svg, when: {time: dark}, alt: Lit windows round a market square}
      - {file: assets/market.svg, alt: Striped awnings and tall houses round a dry fountain}
    exits: {to: Ferry Steps, direction: north}
    features:
      awnings: {aliases: [lamps, stall], description: "Red and white once, and now two kinds of pink."}
      marble slabs: {aliases: [cats, cat], description: The price of trout is still chalked up. It was very reasonable.}
      houses: {aliases: [shutters], description: Each has a boat hook by the door and geraniums made of felt.}
      fountain: A stone salmon with its mouth open. It gives one drip a minute.
      queue: {aliases: [cups, people], description: Some of the children in it think that “river” is a kind of road.}
    actions:
      - name: Scrub a slab for threepence
        phrases: [work, ask for work, earn money, scrub the slabs, clean the slabs]
        when: {not: {money: 10}}
        otherwise: The work is kept for people with less than tenpence.
        minutes: 45
        text: You scrub it with sand until it is ready for a fish.
        effects: {earn: 3}

  - name: Ferry Steps
    aliases: [steps, quay, river, riverbed]
    parent: Tarryfoot
    sound: wind
    description: >-
      Twenty steps go down to where the water was. The ferry sits at the bottom, still tied up.
      Beyond it the riverbed winds north towards the mountains, its mud cracked into plates.
    backdrops:
      - {file: assets/steps-night.svg, when: {time: dark}, alt: A stranded ferry under the moon}
      - {file: assets/steps.svg, alt: A ferry stranded on a cracked riverbed}
    exits: {to: Toll Bridge, direction: north, minutes: 40}
    items:
      - {item: Lost Spoon, respawn: 1 day}
      - {item: Otter Ring, concealment: undiscovered, placement: in the cracks of the mud, clue: Something glints in a crack in the mud.}
    features:
      steps: {aliases: [stairs], description: The bottom nine are paler. Children dare each other to stand on them and hold their breath.}
      ferry: {aliases: [boat], description: "The notice says: NEXT CROSSING DELAYED."}
      mud: {aliases: [riverbed, bed, cracks, crack, plates, river, water], description: Everything that the town ever dropped off a boat is in here somewhere.}
      mountains: {aliases: [hills], description: Forty miles off. One small cloud stands over them and never moves.}
    actions:
      - name: Follow the river upstream
        phrases: [go upstream, follow the riverbed, walk upriver]
        suggested: no # Typing finds it, but it has no button.
        minutes: 40
        effects: {go: Toll Bridge}

  - name: Toll Bridge
    aliases: [bridge]
    parent: The Dry Reaches
    sound: wind
    description: >-
      Three fine arches carry the road over nothing. Going across is free. Going under counts as
      shipping, and a chain hangs from pier to pier to stop you, beside a booth and a board of tolls.
    backdrops:
      - {file: assets/bridge-night.svg, when: {time: dark}, alt: A lamp on a bridge at night}
      - {file: assets/bridge.svg, alt: A three-arched bridge over a dry riverbed}
    exits:
      - to: Bargetown
        direction: north
        minutes: 1h 30m
        when: {any: [past the bridge, {has: Toll Ticket}, {unseen: yes}, {trait: Fogbound}]}
        locked_text: The Sergeant raises the chain. You need a ticket, a good argument or very quiet feet.
        plans: # Any plan of the player's own: a bribe, a bluff, a rope down the pier.
          difficulty: Moderate
          minutes: 20
          text: The Sergeant looks through the regulations twice, and finds nothing against it. He enters you in the log as “weather”.
          effects: {set: past the bridge}
          failure: “There is a bye-law about that,” says the Sergeant, and reads it to you. It has schedules.
    features:
      arches: {aliases: [arch, piers, pier, road], description: "A mark on the middle pier, well above your head, says LOW WATER."}
      chain: Oiled weekly. It would stop a grain barge.
      booth: Just big enough for a sergeant and a geranium.
      board of tolls: {aliases: [tolls], description: "“VESSELS, 8 PENCE. DRIFTWOOD, FREE.”"}
    actions:
      - name: Pay the toll (8 pence)
        phrases: [pay the sergeant, give the sergeant 8 pence, pay toll, pay]
        when: &barred [not past the bridge, {not: {has: Toll Ticket}}]
        text: He asks your tonnage, writes “slight”, and lowers the chain.
        effects: [{pay: 8, to: Sergeant Plumb}, {give: Toll Ticket}, {set: past the bridge}]
      - name: Argue that you are driftwood
        phrases: [persuade the sergeant, talk my way past the sergeant, argue with the sergeant, convince the sergeant, tell the sergeant i am driftwood, say i am driftwood, i am driftwood, pretend to be driftwood]
        when: *barred # Repeats whatever was marked `&barred`.
        minutes: 20
        check: {skill: Persuade, difficulty: Moderate}
        text: You have no sail, no cargo and no clear idea where you will end up. The Sergeant says he has often felt the same, and lowers the chain.
        effects: {set: past the bridge}
        failure: “Driftwood,” says the Sergeant, “does not make eye contact.” He is willing to hear it again.

  - name: Bargetown
    aliases: [barges]
    parent: The Dry Reaches
    sound: crowd
    description: >-
      Thirty barges lie where the river put them down, all pointing upstream. Washing hangs from mast
      to mast, and beans climb the anchor chains. North, the channel is choked with reeds. A line of
      posts goes the long way round, north-east over the salt.
    lore: Nobody here has moved ashore. They are between tides.
    backdrops:
      - {file: assets/barges-night.svg, when: {time: dark}, alt: Lit portholes in stranded barges}
      - {file: assets/barges.svg, alt: Painted barges on dry ground with washing between their masts}
    exits:
      - {to: The Galley, direction: in, minutes: 1}
      - {to: The Rattles, direction: north, minutes: 45}
      - {to: The Glare, direction: north-east, minutes: 2 hours}
    events:
      - {name: Under the bridge, trigger: enter, effects: [{set: past the bridge}, {change: Merit, by: 2, who: party}]} # Each member gains it.
    features:
      barges: {aliases: [barge, boats, hull, seams, masts], description: The biggest is the *Any Day Now*. Her seams have opened so wide that you can see somebody’s supper.}
      washing: Done in sand. It is very clean and rather sharp.
      beans: {aliases: [anchor, chains], description: Planted on the understanding that it is temporary.}
      reeds: {aliases: [channel, river], description: "Grey, and taller than a door. Something in there honks."}
      posts: Slower than the reeds and a great deal hotter. But no geese.

  - name: The Galley
    aliases: [galley, cabin, any day now, inn]
    parent: Bargetown
    indoors: yes
    sound: fire
    description: >-
      The cabin of the *Any Day Now* is all brass and painted roses. A pot ticks on the stove. The
      lamp is swinging gently over the bunk, because somebody gives it a push whenever they pass.
    backdrops: {file: assets/galley.svg, alt: A snug barge cabin with a stove and a bunk}
    features:
      painted roses: {aliases: [brass, portholes], description: Each porthole has a waterline painted across it. It helps people sleep.}
      stove: {aliases: [pot, stew], description: Bean stew. The recipe still begins “Take a pike”.}
      swinging lamp: You give it a push.
      bunk: {aliases: [bed], description: Free to anyone going upstream.}
    actions:
      - name: Have some stew and a nap
        phrases: [eat stew, eat, have a nap, lie down in the bunk]
        minutes: 1 hour
        text: You dream that the floor is moving, and wake up sorry.
        effects: [{change: Puff, by: 20, who: party}, {change: Stubbornness, to: 3, who: party}]
      - name: Sleep until morning
        when: {time: dark}
        minutes: 8 hours
        text: All night somebody walks round the hull with a bucket of gravel, making the sound of water.
        effects: {change: Stubbornness, to: 3, who: party}

  - name: The Rattles
    aliases: [rattles, reeds, reedbed]
    parent: The Dry Reaches
    sound: wind
    description: >-
      Dead reeds close over the path and chatter like teeth. There are feathers on the ground.
      In a trampled clearing stands a nest as big as a cartwheel, built mainly of other people’s hats.
    backdrops:
      - {file: assets/reeds-night.svg, when: {time: dark}, alt: Black reeds against the moon}
      - {file: assets/reeds.svg, alt: A narrow path through tall dry reeds}
    exits: {to: Halloran’s Mill, direction: north, minutes: 45}
    items:
      - {item: Lock Windlass, concealment: undiscovered, placement: in the nest among the hats, clue: An iron handle pokes out of the nest.}
    features:
      reeds: {aliases: [path, clearing], description: Every one has been bitten.}
      feathers: {aliases: [ground], description: Left where they will be seen.}
      nest: {aliases: [hats], description: "Bowlers, bonnets and a bishop’s. The geese have had nothing to swim on for eleven years, and have turned to crime."}

  - name: The Glare
    aliases: [glare, salt, salt flat, flats]
    parent: The Dry Reaches
    sound: wind
    particles: dust
    # A soft gate: a model judges it. With no model, it is shown and the party passes.
    gate: {hint: "The salt is blinding by day. A sensible traveller has a hat, an umbrella, or the patience to wait for dark."}
    description: >-
      This was the Broad, where they held regattas. Now it is white salt to the edge of the sky. The
      posts lead past a buoy lying on its side, and a mirage keeps pace with you at a polite distance.
    variants:
      - when: {time: dark}
        text: The salt gives back the stars, so that you seem to be walking through the middle of them. The posts lead past the fallen buoy. Even the mirage has gone to bed.
    backdrops:
      - {file: assets/glare-night.svg, when: {time: dark}, alt: A salt flat under stars}
      - {file: assets/glare.svg, alt: A red buoy on a white salt flat}
    exits: {to: Halloran’s Mill, direction: north-west, minutes: 2 hours}
    items:
      - {item: Regatta Cup, concealment: undiscovered, placement: inside the buoy, clue: The buoy clinks when the wind rocks it.}
    events:
      - name: Sunstruck
        trigger: enter
        repeat: yes
        when: [{time: day}, {weather: Dry}, {not: {has: Straw Hat, equipped: yes}}]
        text: The sun comes up off the salt and gets in under everything. A hat would have helped.
        effects: {roll: Heft, difficulty: Moderate, failure: {change: Puff, to: "max(1, Puff - 3)"}}
    features:
      salt: {aliases: [sky, stars, ground], description: "It squeaks. Here and there is the print of a fish, like a pressed flower."}
      posts: Somebody has carved NEARLY THERE on all of them.
      buoy: Red and hollow. It is warning you of shallows.
      mirage: It is of a slightly different salt flat.

  - name: Halloran’s Mill
    aliases: [mill]
    parent: The Dry Reaches
    sound: wind
    description: >-
      The mill leans over its empty race, and the great wheel is turning. It turns because there is a
      man inside it, walking. Something shrieks at every step from the hatch to the wheel pit. A
      path goes west to a chapel, and cliffs shut off the north.
    variants:
      - when: wheel freed
        text: The great wheel turns over its empty race with no more noise than a page. The hatch to the wheel pit stands open. A path goes west to a chapel, and cliffs shut off the north.
    backdrops:
      - {file: assets/mill-night.svg, when: {time: dark}, alt: A mill wheel by moonlight}
      - {file: assets/mill.svg, alt: A tall mill with a great wheel below red cliffs}
    exits:
      - {to: The Wheel Pit, direction: down, minutes: 2}
      - {to: Eel Chapel, direction: west, minutes: 20}
      - {to: The Hush, direction: north, minutes: 1 hour}
    features:
      great wheel: {aliases: [millwheel], description: The inside is worn as smooth as a spoon. He has walked round the world twice and seen very little of it.}
      race: {aliases: [millrace], description: "Swept, and ready."}
      hatch: It leads down to the gears.
      cliffs: {aliases: [path], description: "Red, and a good deal nearer than you would like."}
    actions:
      - name: Take a turn in the wheel
        phrases: [help the miller, offer to help the miller, walk in the wheel, get in the wheel, turn the wheel, help halloran]
        when: not miller rested
        minutes: 1 hour
        check: {skill: Heft, difficulty: Moderate}
        text: You walk for an hour. Mr Halloran sits on the bank and looks at his mill from the outside. “It’s got a *weathercock*,” he says.
        effects: {set: miller rested}
        failure: You go up with the wheel, over the top, and out. He says everybody does that the first few times.

  - name: The Wheel Pit
    aliases: [pit, cellar]
    parent: Halloran’s Mill
    indoors: yes
    particles: dust
    description: >-
      Wooden gears as tall as you are grind round in the half dark. One blade of light comes down
      from the hatch. The floor is deep in old flour, and stitched all over with sideways tracks.
    backdrops: {file: assets/pit.svg, alt: Great wooden gears in a shaft of light}
    creatures: {entity: Flour Crab, quantity: 2, respawn: 1 day}
    features:
      gears:
        aliases: [gear, cogs, teeth]
        description: A punt pole has been jammed in the teeth since the day the water left.
        variants: {when: wheel freed, text: They go round like a good argument.}
      hatch: {aliases: [light], description: The way back up.}
      flour: {aliases: [floor, tracks], description: The crabs have lived on it so long that they are practically pastry.}
    actions:
      - name: Free the gears
        phrases: [fix the gears, mend the gears, pull out the pole, take the pole, unjam the gears, fix the wheel]
        when: not wheel freed
        quiet: yes
        check: {skill: Mend, difficulty: Easy}
        text: You wait for the gap, and draw out nine feet of punt pole. The shrieking stops. Overhead, a man falls over.
        effects: [{set: wheel freed}, {set: miller rested}, {give: Punt Pole}, {change: Merit, by: 1, who: party}]
        failure: The gears take your cuff round once and hand it back. It is a matter of timing.

  - name: Eel Chapel
    aliases: [chapel, church]
    parent: The Dry Reaches
    indoors: yes
    particles: dust
    description: >-
      It is cool in here, and green. The chapel was built round the last pool of the Tarry, which is
      now the size of a tablecloth. Candles stand along the brink. One eel goes round and round
      beneath the round window, and a dew net hangs from the vault.
    backdrops: {file: assets/chapel.svg, alt: A small green pool ringed with candles under stone arches}
    features:
      pool: {aliases: [water, brink], description: You had forgotten that it moves the light about on the ceiling.}
      candles: One for each kind of fish.
      eel: {aliases: [gerald], description: His name is Gerald. He was on his way to the sea.}
      round window: Green glass. It shows a saint being rained on and enjoying it.
      dew net:
        aliases: [vault, ceiling]
        description: It catches a cupful a night, and would catch two without the hole.
        variants: {when: eel watered, text: Beads of dew are gathering along it.}
    actions:
      - name: Mend the dew net
        phrases: [fix the net, repair the net, help the sister]
        when: not eel watered
        minutes: 30
        check: {skill: Mend, difficulty: Moderate}
        text: You close the hole with a bootlace. A drop gathers, considers, and falls on Gerald.
        effects: {set: eel watered}
        failure: You have moved the hole some way to the left. Sister Amaro passes you more thread.
      - name: Pour your flask into the pool
        phrases: [give water to the eel, give the flask to the sister, pour water in the pool, water the eel, fill the pool]
        when: [not eel watered, {has: Water Flask}]
        text: The pool rises by the thickness of a coin. Gerald goes round the other way, for a treat.
        effects: [{take: Water Flask}, {give: Empty Flask}, {set: eel watered}]

  - name: The Hush
    aliases: [hush, falls, waterfall]
    parent: The Dry Reaches
    sound: wind
    description: >-
      This used to be called the Roar. Two hundred feet of polished cliff stand over a bowl of round
      boulders, and people still raise their voices here. A goat track wanders up one side.
      To the east, a flight of locks climbs the hill.
    backdrops:
      - {file: assets/falls-night.svg, when: {time: dark}, alt: A dry waterfall under stars}
      - {file: assets/falls.svg, alt: A dry waterfall between red cliffs}
    exits:
      - {to: Seven Locks, direction: east, minutes: 15}
      - {to: The Wall, direction: up, minutes: 20, when: cliff beaten, locked_text: "There is no road up. You could climb, try the locks, or take the goat track."}
    features:
      cliff: {aliases: [rock, waterfall, falls], description: The water left handholds and then polished them. A rope would help.}
      boulders: {aliases: [bowl, stones], description: "Round as eggs, from being shouted at."}
      goat track: Perfectly safe. It was laid out by somebody with all day.
      flight of locks: {aliases: [hill], description: The barges’ staircase. Its gates are shut.}
    actions:
      - name: Climb the cliff
        phrases: [climb up, climb, climb the waterfall, use the rope, climb the falls]
        when: not cliff beaten
        minutes: 30
        check: {skill: Climb, difficulty: Hard}
        text: You go up the way that the salmon did, with more knees. At the top you find an old rope ladder, and kick it down for next time.
        effects: [{change: Merit, by: 1, who: party}, {go: The Wall}]
        failure:
          text: Twelve feet up, the cliff runs out of ideas. You land on the roundest boulder.
          effects: {change: Puff, to: "max(1, Puff - 2)"}
      - name: Take the goat track (five hours)
        phrases: [follow the goat track, go up the track, take the path]
        when: not cliff beaten
        minutes: 5 hours
        text: It visits every thistle on the mountain. Near the top, a goat shows you the short cut that you could have taken.
        effects: {go: The Wall}

  - name: Seven Locks
    aliases: [locks]
    parent: The Dry Reaches
    sound: wind
    description: >-
      Seven pairs of black gates go up the hill like a giant’s chest of drawers. Beside them is a
      cargo hoist, with a cradle at the bottom and a square socket where its handle should be.
    backdrops:
      - {file: assets/locks-night.svg, when: {time: dark}, alt: Lock gates climbing a hill at night}
      - {file: assets/locks.svg, alt: A staircase of dry canal locks}
    exits:
      - {to: The Wall, direction: up, minutes: 15, when: hoist working, locked_text: The hoist is the only way up. It needs a windlass or some ingenuity.}
    features:
      gates: {aliases: [gate, hill], description: "A notice on each says: PLEASE SAVE WATER."}
      hoist: {aliases: [cradle, crane, lift], description: Rated for two tons of turnips.}
      socket: {aliases: [handle], description: It takes a lock windlass. Webbed footprints lead away from it towards the reeds.}
    actions:
      - name: Wind the hoist
        phrases: [use the windlass, use the windlass on the hoist, put the windlass in the socket, use the hoist]
        when: [not hoist working, {has: Lock Windlass}]
        otherwise: It needs a windlass. The chandler sells them, and the geese steal them.
        text: The windlass fits. You rise past seven gates at the pace of a turnip.
        effects: &hoisted [{set: hoist working}, {change: Merit, by: 1, who: party}, {go: The Wall}]
      - {name: Wind the hoist again, phrases: [wind the hoist, use the windlass, use the hoist, ride the hoist], when: hoist working, suggested: no, text: Up you go with the turnips., effects: {go: The Wall}}
      - name: Rig the hoist with a boulder
        phrases: [fix the hoist, ride the hoist, mend the hoist, make a counterweight]
        when: not hoist working
        minutes: 30
        check: {skill: Mend, difficulty: Moderate}
        text: The boulder goes down and you go up, slightly ahead of your stomach.
        effects: *hoisted
        failure: The boulder goes down. You stay where you are. There are plenty more boulders.

  - name: The Wall
    aliases: [wall, dam]
    parent: Top Farm
    sound: wind
    description: >-
      It fills the valley from side to side, and it has layers. The bottom is mud pies. Then come
      pebbles, then bricks, then great dressed blocks that any engineer would be proud of. A stair
      runs up to a small blue door. The air smells of something that you have to stop and remember.
    lore: One layer a year.
    backdrops:
      - {file: assets/wall-night.svg, when: {time: dark}, alt: A huge dam under the moon}
      - {file: assets/wall.svg, alt: A huge dam built in layers with a small blue door}
    exits:
      - to: The Borrowed Water
        direction: north
        when: {any: [past the porter, {defeated: The Porter}, {unseen: yes}, {trait: Fogbound}]}
        locked_text: The Porter fills the stair. You could reason with it, unpick it, fight it or slip past unseen.
        plans:
          difficulty: Hard
          minutes: 20
          text: The Porter goes through its cards, and has none for this. It is still looking when you reach the stair.
          effects: {set: past the porter}
          failure: "The Porter holds up a card: NICE TRY. It is worn soft at the corners."
    events:
      - {name: Top of the cliff, trigger: enter, effects: [{set: cliff beaten}, {change: Merit, by: 2, who: party}]}
    features:
      mud pies: {aliases: [bottom, handprints], description: They have handprints in them. The hands were very small.}
      layers: {aliases: [pebbles, bricks, blocks, valley], description: You count eleven. Whoever built this has been getting better at it and has not been able to stop.}
      blue door: {aliases: [stair, stairs], description: "A card says: NOBODY IS IN."}
      air: {aliases: [smell], description: Wet stone.}

  - name: The Borrowed Water
    aliases: [lake, shore, through the door]
    parent: Top Farm
    sound: sea
    description: >-
      Here it all is: forty miles of river, wound round and round the valley like wool. It has been
      beautifully looked after. Willows trail in it. A jetty runs out from a boathouse on the
      west shore, and the sluice tower stands to the east, up to its waist.
    backdrops:
      - {file: assets/lake-night.svg, when: {time: dark}, alt: Moonlight on a mountain lake}
      - {file: assets/lake.svg, alt: A blue lake with willows and a boathouse and a stone tower}
    exits: [{to: The Boathouse, direction: west}, {to: The Sluice Tower, direction: east}]
    items:
      - {item: Spare Key, concealment: undiscovered, placement: under the flowerpot on the jetty, clue: A flowerpot stands on the jetty with nothing growing in it.}
    events:
      - name: First sight of water
        trigger: enter
        text: For a while you do not do anything at all.
        effects: [{set: past the porter}, {change: Merit, by: 2, who: party}, {complete: Follow the riverbed}, {open: Get the river back}]
    features:
      river: {aliases: [water, tarry, valley], description: "It is still flowing, round and round. Each time that it passes the Wall it slows down."}
      willows: {aliases: [trees], description: Planted to give it something to look at.}
      jetty: {aliases: [flowerpot, pot], description: The planks are worn in a line where somebody paces. The flowerpot is the kind that people keep things under.}
    actions:
      - name: Lift the flowerpot
        phrases: [move the flowerpot, look under the flowerpot, take the flowerpot]
        suggested: no
        once: yes
        text: She is a very careful person.
        effects: {unhide: Spare Key}
      - name: Paddle
        phrases: [swim, drink the water, drink from the lake, jump in, go for a swim]
        text: It is so cold that it rings. It goes round your ankles as if it knew you.
        effects: [{change: Puff, by: 20, who: party}, {recharge: Water Flask}]

  - name: The Boathouse
    aliases: [boathouse]
    parent: Top Farm
    indoors: yes
    sound: sea
    description: >-
      Ripples of light wander over the rafters. Books on dam building hold up one end of a hammock.
      There is a shelf of jam jars full of pennies, and a toy boat, and the wall is covered in one long sum.
    backdrops: {file: assets/boathouse.svg, alt: A boathouse open to the lake with jars on its shelves}
    features:
      rafters: {aliases: [ripples, light], description: Swallows have been let in and given a shelf.}
      books: {aliases: [hammock], description: All bought. She has never borrowed anything again.}
      jam jars: {aliases: [jars, shelf, savings], description: Eleven years of birthday money. It would cover the first three weeks.}
      toy boat: A clog with a hanky for a sail. It only ever needed about four inches.
      sum: {aliases: [wall, chalk], description: "A penny a mile a day. It starts near the floor, in crayon, and has reached 160,600."}

  - name: The Sluice Tower
    aliases: [tower, sluice]
    parent: Top Farm
    indoors: yes
    sound: sea
    # A hard gate. For a single key, `gate: {item: Sluice Key}` is enough.
    gate: {when: {any: [{has: Sluice Key}, {has: Spare Key}]}, locked_text: "It is locked. The borrower will have a key, and careful people keep a spare."}
    description: >-
      The whole river leans on the other side of the wall, and the stones hum with it. Eleven brass
      valves climb towards a window, none of them labelled. In the middle of the floor is one big red lever.
    backdrops: {file: assets/sluice.svg, alt: Brass valves and a red lever in a stone tower}
    features:
      stones: {aliases: [wall, floor, river], description: You can feel it in your fillings.}
      brass valves: {aliases: [valve, pipes], description: "Opened in the right order, they would let it down gently. Only the builder knows the order."}
      window: You can see all the way to Tarryfoot. Somebody has worn a place on the sill.
      red lever: It is marked ALL AT ONCE.
    actions:
      - name: Pull the red lever (ends the story)
        phrases: [pull the lever]
        text: It moves very easily. There is a short, interested silence.
        effects: {end: "Returned, Some Damage"}
      - name: Open the valves with Minna (ends the story)
        phrases: [open the valves, turn the valves, open the sluice, release the river, let the river go]
        when: forgiven
        otherwise: Only the builder knows the order, and she is not ready to tell you.
        text: Minna wipes her hands on her overalls, twice.
        effects: {end: Nothing to Pay}

  # A parent with no exits is a region: a name on the map, and a `place` for bonuses.
  - Tarryfoot
  - The Dry Reaches
  - Top Farm

# ---------------------------------------------------------------- People and creatures

entities:
  - {name: Dessa Okonjo, role: persona, pictures: assets/dessa.svg, description: Has never lent anybody a pencil without getting it back.}
  - {name: Col Pargeter, role: persona, pictures: assets/col.svg, description: "Large and apologetic. People return things to cheer him up."}
  - {name: Old Nan Sayeed, role: persona, pictures: assets/nan.svg, description: "Seventy-four, and the last person in town who can swim."}

  - name: Mr Umpleby
    aliases: [umpleby, clerk, registrar]
    home: The Lending Office
    pictures: assets/umpleby.svg
    description: The Registrar. There is ink on his cuffs and, this morning, on his forehead.
    narrator: He stamped the slip himself without looking up, and is ashamed.
    greetings: “North, I should think,” he says. “Uphill. It’s where I would keep one.”
    shrug: “I’d have to look behind something,” he says, and shudders.
    topics:
      - name: the borrower
        phrases: [who borrowed the river, who took the river, ask about the slip, ask about the river, ask about tack]
        text: “M. Tack, Top Farm. I stamped it myself. It was a busy day, and I don’t recall seeing anybody. Just a hand, coming up over the counter.”
      - name: the fine
        phrases: [ask about signatures, ask about the by-laws]
        text: >-
          “A penny a mile a day. I have not multiplied it; I want to be able to sleep. I can’t cancel
          it, either. That takes three people who went without, signing the back of the slip. Try the
          bargees, the miller and the chapel.”
        effects: {open: Collect three signatures}
    actions:
      - name: Claim expenses
        phrases: [ask for money, ask about expenses, have some money, ask for help, ask for supplies]
        once: yes
        text: He unlocks a tin and gives you a silver piece. Then, with tongs, he adds a Final Notice. “Only if you must.”
        effects: [{earn: 10}, {give: Final Notice}]

  - name: Auntie Bisi
    aliases: [bisi, auntie, chandler, shopkeeper]
    home: Fishmarket
    pictures: assets/bisi.svg
    description: Ship’s chandler to a town with no ships. She has never once held a sale.
    greetings: “Going upriver? You’ll want a hat for the salt, a rope for the falls and a biscuit for the geese. Don’t ask. Just have it ready.”
    shrug: “If it isn’t on the stall, my dear, I have no opinion of it.”
    wares: [Straw Hat, Rope, Boathook, Felt Slippers, Ship’s Biscuit, Tin of Sardines, Humbug, Water Flask, Lock Windlass]
    buys_at: 50
    topics:
      - {name: the heron, text: "“That’s the Verger. He was about to catch something when it went. Eleven years! I’d give him a sardine, but he hasn’t any money.”"}

  - name: The Verger
    aliases: [heron, bird, verger]
    role: creature
    home: Ferry Steps
    body: none
    pictures: assets/heron.svg
    description: A grey heron, staring at the spot where a fish was.
    variants: {when: heron fed, text: "A grey heron. He walks a little behind you, like somebody who will be writing a report."}
    greetings: He looks at you down the whole length of his face.
    shrug: He changes legs.
    actions:
      - name: Offer the heron a sardine
        phrases: [feed the heron, give the sardines to the heron, give the heron a fish]
        when: {has: Tin of Sardines}
        once: yes
        otherwise: He would consider a sardine, if you had one and he had not.
        text: He swallows it, and for the first time in eleven years he blinks. Then he pulls a hazel twig out of his nest, lays it at your feet and falls in behind you.
        effects: [{take: Tin of Sardines}, {set: heron fed}, {give: Dowsing Twig}, {sway: The Verger, attitude: follows}, {change: Merit, by: 1, who: party}]

  - name: Sergeant Plumb
    aliases: [sergeant, plumb, guard, tollkeeper]
    home: Toll Bridge
    attitude: greets
    alertness: Moderate
    pictures: assets/plumb.svg
    description: He wears a cork lifejacket, because the regulations have not changed.
    items: Toll Ticket
    wares: Toll Ticket
    buys_at: 0
    greetings:
      - {when: past the bridge, text: "“Mind your wash,” says the Sergeant."}
      - {when: {time: dark}, text: "“Ahoy,” yawns the Sergeant. “Eightpence.” His eyes are very nearly shut."}
      - “Ahoy!” calls the Sergeant, from four feet away. “What vessel? Eightpence, please.”
    shrug: “That would be a matter for the harbourmaster.”
    plans:
      - {aim: price, allowed: no, text: "“It’s painted on the board,” says the Sergeant. “I’d have to get a man in.”"}
      - {aim: hinder, text: "The Sergeant puts a telescope to his eye, and gives the matter his whole attention."}
    topics:
      - {name: the toll, text: "“Anything going under the bridge is a vessel. Unless it’s driftwood. Or unless I don’t see it, I suppose, but that has never been known.”"}

  - name: Captain Marrable
    aliases: [captain, marrable, bargee]
    home: Bargetown
    attitude: greets
    pictures: assets/marrable.svg
    description: She walks with a roll, and has kept it up by practice.
    wares: [Pot Lid, Ginger Beer, Ship’s Biscuit]
    buys_at: 75
    greetings:
      - {when: captain signed, text: "“We’re packed,” says the Captain. “Say the word.”"}
      - “We sail with the next water,” says the Captain. “State your business.”
    shrug: “Not on my charts.”
    topics:
      - name: signing the slip
        phrases: &sign [ask about the fine, ask for a signature, ask to sign the slip, sign the slip, ask about the slip, ask about the river]
        when: not captain signed
        text: “*Borrowed?*” She looks at thirty barges for some time. “I’ll sign when I can believe we’re going. Make my hull tight. Or get my whistle back off that gander in the reeds.”
        effects: {open: Collect three signatures}
    actions:
      - name: Caulk the Captain’s hull
        phrases: [fix the hull, mend the barge, fix the boat, repair the seams, help the captain]
        when: not captain signed
        minutes: 1 hour
        check: {skill: Mend, difficulty: 14}
        text: You hammer old rope into every seam. The Captain goes below, and for once cannot see out. She comes up blowing her nose, and signs.
        effects: [{set: captain signed}, {write: Signed, row: Captain Marrable, column: Went without, value: Going anywhere}, {change: Signatures, by: 1}, {change: Merit, by: 2, who: party}]
        failure: You close one seam and its neighbour opens to see why. There is plenty of rope left.
      - name: Return the Captain’s whistle
        phrases: [give the whistle to the captain, give the captain her whistle, give her the whistle, give back the whistle, return the whistle]
        when: {has: Silver Whistle}
        text: >-
          {if captain signed: “A tight hull *and* my whistle,” she says. “All we lack is the one thing.” |
          She wipes it and blows two notes. On thirty barges, people stand up before they know why. “Give me that pen,” she says.}
        effects:
          - {take: Silver Whistle}
          - {write: Signed, row: Captain Marrable, column: Went without, value: Going anywhere, when: not captain signed}
          - {change: Signatures, by: 1, when: not captain signed}
          - {change: Merit, by: 2, who: party, when: not captain signed}
          - {set: captain signed}

  - name: The Gander
    aliases: [gander, goose, geese]
    role: creature
    home: The Rattles
    body: none
    attitude: ambushes
    concealment: undiscovered
    clue: The reeds are breathing through their nose.
    pictures: assets/gander.svg
    description: Four feet of grievance with an orange end.
    shrug: He hisses.
    plans:
      - {aim: calm, text: "The Gander lowers his neck by inches. He wishes it understood that this is a postponement."}
    items: Silver Whistle
    stats: [{stat: Puff, value: 7, max: 7, regen: 0}]
    fighter: {attack: 3, defence: 11, damage: 1d3, loot: Plunder, defeat_text: "The Gander remembers an appointment, and leaves with his neck very straight."}
    actions:
      - name: Throw the Gander a biscuit
        phrases: [feed the goose, give the biscuit to the gander, throw the biscuit, feed the gander]
        when: {has: Ship’s Biscuit}
        otherwise: He takes only ship’s biscuit, and fingers.
        text: He cannot hold both the biscuit and his plunder. He carries the biscuit off into the reeds, where it will occupy him until spring.
        effects: [{take: Ship’s Biscuit}, {move: Silver Whistle, who: The Gander}, {dismiss: The Gander}, {change: Merit, by: 1, who: party}]

  - name: Flour Crab
    aliases: [crab]
    role: creature
    body: none
    attitude: attacks
    alertness: Easy
    pictures: assets/crab.svg
    description: White all over, and the size of a loaf.
    stats: [{stat: Puff, value: 2, max: 2}]
    fighter: {attack: 1, defence: 9, damage: 1, loot: Sweepings, defeat_text: The crab sneezes and sinks out of sight in the flour.}

  - name: Mr Halloran
    aliases: [miller, halloran, man]
    home: Halloran’s Mill
    attitude: greets
    pictures: assets/halloran.svg
    description: A thin man with enormous calves.
    greetings:
      - {when: miller rested, text: "“I’ve been sitting down,” says the miller. “Have you tried it?”"}
      - “Can’t stop,” says the miller, going by. “People need bread.”
    shrug: “I don’t get out much.”
    topics:
      - name: signing the slip
        phrases: *sign
        when: not miller rested
        text: “Gladly. Can’t write and walk. If you’d take a turn for me, or free those gears so she’d run on by herself a minute. Mind the crabs.”
        effects: {open: Collect three signatures}
    actions:
      - name: Hand the miller the pen
        phrases: [ask the miller to sign, ask about signing, ask for a signature, give the slip to the miller, sign the slip]
        when: [miller rested, not miller signed]
        text: “I was angry for the first nine thousand miles,” he says. “Then I thought, whoever it is, I bet they’re not sitting down either.” He signs.
        effects: [{set: miller signed}, {write: Signed, row: Mr Halloran, column: Went without, value: A chair}, {change: Signatures, by: 1}, {change: Merit, by: 2, who: party}]

  - name: Sister Amaro
    aliases: [sister, amaro, nun]
    home: Eel Chapel
    attitude: greets
    pictures: assets/amaro.svg
    description: Her sleeves are rolled up. She has given half of every drink to an eel.
    greetings: “Softly,” says the Sister. “He thinks it’s a long river with a lot of chapels.”
    shrug: “That is a mystery. We are in favour of those.”
    topics:
      - name: signing the slip
        phrases: *sign
        when: not eel watered
        text: “I forgave it years ago; it’s my job. But I should be signing for Gerald too, and he would like to see something on account. Water, or a mended net.”
        effects: {open: Collect three signatures}
      - name: the muddy ring
        phrases: [show the ring to the sister, identify the ring]
        when: {has: Otter Ring, identified: no}
        text: She rubs it with a wet thumb. “An otter ring. The lock-keepers wore them, so as never to fall in except on purpose.”
        effects: {identify: Otter Ring}
      - name: the way ahead
        phrases: [ask about the porter, ask about the wall, ask about top farm]
        once: yes
        text: “There’s a wall up there, and a thing made of baskets that guards it. Take this. It’s the last morning mist off the Tarry. Open it, and for an hour nobody will see you.”
        effects: {give: Bottled Mist}
    actions:
      - name: Hand the Sister the pen
        phrases: [ask the sister to sign, ask about signing, ask for a signature, give the slip to the sister, sign the slip]
        when: [eel watered, not sister signed]
        text: She signs, and adds a wavy line. “That’s Gerald.”
        effects: [{set: sister signed}, {write: Signed, row: Sister Amaro, column: Went without, value: Half of every drink}, {change: Signatures, by: 1}, {change: Merit, by: 2, who: party}]

  - name: The Porter
    aliases: [porter, basket, baskets, guard]
    role: creature
    home: The Wall
    attitude: greets
    alertness: 14
    body: none
    pictures: assets/porter.svg
    description: Nine feet of laundry baskets, worked by string. One loose end trails from its heel.
    greetings:
      - {when: past the porter, text: "The Porter holds up a card: WIPE YOUR FEET."}
      - "The Porter creaks round and holds up a card: IF IT IS ABOUT THE RIVER, WHAT RIVER?"
    shrug: "It holds up a card: NO THANK YOU."
    stats: [{stat: Puff, value: 14, max: 14, regen: 0}]
    fighter: {attack: 4, defence: Moderate, damage: 1d4, loot: Laundry, defeat_text: "The Porter comes apart into eleven useful baskets. The last card says: FAIR ENOUGH."}
    actions:
      - name: Reason with the Porter
        phrases: [persuade the porter, reason with it, ask to come in, knock on the door, convince the porter]
        when: not past the porter
        minutes: 20
        check: {skill: Persuade, difficulty: Hard}
        text: "You say that nobody is going to shout. It goes through all its cards, and finds a very old one at the back: PROMISE?"
        effects: {set: past the porter}
        failure: "It holds up a card: {cycle: SHE IS IN THE BATH | SHE HAS MOVED | TRY NEXT DOOR}. It has a lot of cards, but not an endless number."
      - name: Pull the loose end
        phrases: [unpick the porter, pull the string, unravel the porter]
        when: not past the porter
        check: {skill: Dodge, difficulty: Moderate}
        text: You duck under its arm and keep walking. By the time you have run out of string, the Porter is sitting down with its legs beside it.
        effects: {set: past the porter}
        failure: {text: It treads on the string and rolls up its wicker sleeves., effects: {fight: The Porter}}
      - name: Show the Porter the signatures
        phrases: [show the slip to the porter, give the slip to the porter]
        when: {stat: Signatures, at_least: 3}
        once: yes
        otherwise: It looks at the front of the slip and trembles. Three names on the back might be another matter.
        text: It reads the back of the slip. It has no card for this. It stands aside and takes off its lid.
        effects: {set: past the porter}

  - name: Minna Tack
    aliases: [minna, tack, borrower, woman, girl]
    home: The Boathouse
    attitude: greets
    alertness: Hard
    pictures: assets/minna.svg
    description: About twenty, with mortar in her hair. She looks like somebody who has been listening for a knock since she was nine.
    items: [Sluice Key, {item: Unsent Letters, concealment: concealed}] # Only the narrator knows of a concealed thing.
    greetings:
      - {when: forgiven, text: "“The tower,” says Minna. “Quick, while I’m brave.”"}
      - She sees the satchel, and puts down her trowel. “I was just going to bring it back,” she says.
    shrug: “I don’t know. I haven’t been anywhere.”
    topics:
      - name: why she kept it
        phrases: [ask about the river, why did you keep it, why didn’t you bring it back, why did you take the river, ask her why]
        text: >-
          “I wanted to sail my boat. Then it was a day late and I hadn’t got forty pence, so I thought
          I’d wait until I had. Then it was eighty.” She looks at the sum. “Everyone thinks there must
          be a big reason. It just kept being worse than yesterday.”
        effects: [{set: heard why}, {reveal_lore: Why she kept it}, {unlock_codex: Minna Tack}]
      - name: the fine
        text: “I can’t pay it, and I can’t walk into that town owing it. They must hate me. If I thought that even three of them didn’t…”
        effects: {open: Collect three signatures}
      - name: saying sorry
        when: heard why
        once: yes
        text: She pulls a bundle out of her overalls. “One a month. I got as far as the stamps.”
        effects: [{unhide: Unsent Letters}, {move: Unsent Letters, who: Minna Tack}]
    actions:
      - name: Show Minna the signatures
        phrases: [give the slip to minna, tell her she is forgiven, i forgive you, tell her it’s all right, show her the slip, forgive her, cancel the fine, forgive the fine, show the slip to minna]
        when: [captain signed, miller signed, sister signed]
        once: yes
        otherwise: "She cannot look at it. It needs three names on the back{if Signatures > 0: , and it has {Signatures}}."
        text: >-
          She reads the three names. She asks what the wavy line is, and you tell her, and that is
          what does it. When she has finished with your handkerchief she rubs out the sum, all the
          way down to the crayon. “There’s an order to the valves,” she says. “I’ll show you.”
        effects: [{set: forgiven}, {move: Sluice Key, who: Minna Tack}, {sway: Minna Tack, attitude: follows}]
      - name: Demand the sluice key
        phrases: [ask for the key, give me the key, have the river back, demand the river, ask for the river back]
        when: [not forgiven, {has: Sluice Key, who: Minna Tack}]
        check: {skill: Persuade, difficulty: Moderate}
        text: She hands it over without looking at you. “Not the red lever,” she says, but she cannot make herself come and help.
        effects: {move: Sluice Key, who: Minna Tack}
        failure: “Tomorrow,” she says. It comes out very smoothly, from use.
      - name: Renew the loan (ends the story)
        phrases: [renew the river, stamp the slip, extend the loan]
        when: [heard why, not forgiven]
        text: “Would another fortnight help?” you ask.
        effects: {end: Renewed}

# ---------------------------------------------------------------- Things

player_items:
  - Loan Slip
  - {item: Office Umbrella, equipped: yes}
  - Water Flask
  - Silver
  - {item: Penny, quantity: 5}

# A `secret` item joins the Codex once it has been held. With `tell: no`, a narrator hears nothing of it until it is in the scene.
items:
  - {name: Penny, plural: Pence, description: Each has a fish on it., unlisted: yes}
  - {name: Silver, description: Worth ten pence. It has a bigger fish on it., unlisted: yes}
  - name: Loan Slip
    icon: scroll-unfurled
    aliases: [slip, paper]
    description: “One river. Due back in a fortnight.” It is signed M. TACK, with the K the wrong way round. There is room on the back for three names.
    bound: yes
  - {name: Final Notice, icon: tied-scroll, description: "Printed in red, and warm to the touch. Spend it to win one argument.", rarity: Rare, secret: yes}
  - {name: Toll Ticket, aliases: [ticket], description: Admits one vessel., value: 8, secret: yes}

  # Gear takes either of its slots, or with `fills: all`, every one.
  - name: Office Umbrella
    aliases: [umbrella, brolly]
    description: Standard issue, for wedging in doors. Yours is {shade}, and has never been wet.
    placeholders: {label: shade, values: [bottle green, plum, mustard, a sort of beige]}
    slots: &hands [Right hand, Left hand]
    damage: 1d4
    value: 4
  - {name: Boathook, description: Brings things nearer or keeps them off., slots: *hands, damage: 1d6, bonuses: {Climb: 1}, value: 10}
  - name: Punt Pole
    secret: yes
    icon: wood-stick
    description: Nine feet of ash, with tooth marks. It takes both hands and a Heft of 4.
    rarity: Uncommon
    slots: *hands
    fills: all
    requires: {stat: Heft, at_least: 4}
    damage: 1d8+1
    value: 16
  - {name: Pot Lid, icon: round-shield, aliases: [shield], description: Dented on the outside by geese and on the inside by dumplings., slots: [Left hand, Right hand], bonuses: {Dodge: 2}, value: 6}
  - {name: Straw Hat, description: Keeps off the sun and lets you see the Dry Reaches without squinting., slots: Head, bonuses: [{skill: Notice, amount: 2, place: The Dry Reaches}], value: 3}
  - {name: Bishop’s Hat, icon: crown, aliases: [mitre], description: Somewhat sat in. People find it hard to say no to., rarity: Uncommon, slots: Head, bonuses: {Persuade: 3}, value: 12, secret: yes}
  - {name: Rope, description: Sixty yards. Wear it over your shoulder and cliffs get shorter., slots: Back, bonuses: {Climb: 4}, value: 6}
  - name: Felt Slippers
    description: They make a sound like somebody not being there.
    slots: Feet
    value: 5
    bonuses:
      - {skill: Creep, amount: 2}
      - {skill: Creep, amount: 3, situation: in darkness or blowing dust, when: {any: [{time: dark}, {weather: Dust wind}]}}
  - name: Otter Ring
    secret: yes
    unidentified_name: Muddy Ring
    unidentified_description: Caked hard. Somebody who knows about river things might tell you what it is.
    description: A silver otter with its tail in its mouth. It makes you want to slide down things.
    rarity: Rare
    slots: Finger
    effects: {stat: Nimbleness, amount: 1}
    value: 20
  - {name: Thimble, icon: sewing-needle, description: Worn thin by somebody patient., slots: Finger, bonuses: {Mend: 2}, value: 4, secret: yes}

  # Things that get used up.
  - name: Water Flask
    aliases: [flask]
    description: Three swallows, each worth 4 Puff. A week’s queuing.
    uses: 3
    becomes: Empty Flask
    use_text: You make it last.
    effects: {stat: Puff, amount: 4, timing: used}
    value: 6
  - {name: Empty Flask, description: It still smells faintly of cold., value: 2, secret: yes}
  - name: Ginger Beer
    secret: yes
    description: Nearly all ginger. +2 Heft for two hours.
    uses: 1
    use_text: Your ears go back. You look round for something to lift.
    effects: {stat: Heft, amount: 2, timing: used, duration: 2 hours}
    value: 4
  - name: Bottled Mist
    secret: yes
    icon: wine-bottle
    aliases: [mist, bottle]
    description: Five o’clock on an April morning, with a cork in it. Makes you invisible for an hour.
    rarity: Epic
    state: corked
    uses: 1
    when_empty: changes_state
    empty_state: empty
    use_text: It climbs out, smelling of watercress, and you cannot find your feet.
    effects: {trait: Fogbound, timing: used, duration: 1 hour}
    actions:
      - {name: Uncork the mist, phrases: [open the bottle], when: {has: Bottled Mist, state: corked}, suggested: no, quiet: yes, effects: {use: Bottled Mist}}
  - {name: Ship’s Biscuit, aliases: [biscuit], description: "Food, in the legal sense.", uses: 1, use_text: You wear some of it away., effects: {stat: Puff, amount: 2, timing: used}, value: 1}
  - {name: Humbug, aliases: [sweet], description: Suck it before a roll for +4., value: 2}
  - {name: Tin of Sardines, aliases: [sardine, sardines, fish], description: Imported. The only fish in town., value: 3}
  - name: Dowsing Twig
    secret: yes
    aliases: [twig, hazel]
    description: It has given up on water, and will now point at small change.
    rarity: Uncommon
    state: twitching
    uses: 3
    when_empty: stays
    scripts:
      used: |
        if here.name == "The Borrowed Water":
            say("The twig leaps in your hands, and bursts into leaf.")
            self.set_state("in leaf")
        elif owner.roll("Notice", "Easy"):
            say("The twig dips. You dig where it points.")
            owner.earn(dice(2, 4))
        else:
            say("The twig points firmly at your own pocket.")
        if self.uses == 0 and self.state == "twitching":
            self.set_state("tired")

  - {name: Lost Spoon, description: Dropped off a picnic. The wind uncovers another every day., value: 2, secret: yes}
  - {name: Regatta Cup, icon: trophy-cup, description: “Coxed Fours.” The race is officially still going on., rarity: Uncommon, value: 20, secret: yes}
  - {name: Lock Windlass, icon: crowbar, aliases: [windlass, handle], description: An iron crank with a square eye., value: 12, secret: yes}
  - {name: Silver Whistle, description: The Captain’s. It has beak marks., bound: yes, use_text: "A long way off, thirty barges look up.", secret: yes, tell: no}
  - {name: Sluice Key, description: Worn bright from being picked up and put down again., bound: yes, secret: yes, tell: no}
  - {name: Spare Key, description: It has a woodlouse on it., bound: yes, secret: yes, tell: no}
  - name: Unsent Letters
    description: The first says “Dear Sir I am verry sorry.” The spelling improves for a hundred and thirty-two letters, and the rest stays the same.
    secret: yes
    tell: no
    bound: yes

loot:
  - name: Plunder
    rows: [{item: Bishop’s Hat, weight: 2}, Silver, Pot Lid]
  - name: Sweepings
    rows: [{item: Penny, quantity: 3, weight: 2}, {item: Thimble, weight: 2}, Humbug, {text: It leaves only a crab-shaped dent.}]
  - name: Laundry
    rows: [Ginger Beer, {item: Humbug, quantity: 2}]

# ---------------------------------------------------------------- The plot

rules:
  - {name: A win, trigger: defeat, cooldown: 1 hour, effects: {change: Merit, by: 1, who: party}}
  - name: The heron sees the river
    place: The Borrowed Water
    when: {present: The Verger}
    text: The Verger walks past you into the shallows, looks down, and takes out the very fish.
  - name: The weather knows
    when: forgiven
    effects: {weather: Thunder, duration: 2 hours}
  - name: Sundown
    trigger: time
    at: 7 pm
    when: {not: {visited: The Wall}}
    text: The heat goes out of the ground. All down the valley the frogs, from habit, clear their throats.

objectives:
  - name: Follow the riverbed
    description: The River Tarry is at Top Farm, forty miles north.
    starts_open: yes
    hints: # The first that holds is given, so the latest stage comes first.
      - {when: [{visited: The Wall}, not past the porter, {not: {defeated: The Porter}}], text: "Reason with the Porter, pull its loose end, fight it or sneak by. Bottled Mist or three signatures will do it without a roll."}
      - {when: {visited: The Wall}, text: The door in the Wall is open to you. Go north.}
      - {when: {visited: The Hush}, text: "Climb the cliff with a rope on, work the hoist at Seven Locks, or take the goat track, which never fails."}
      - {when: {visited: Halloran’s Mill}, text: The way on is north of the mill. The chapel is worth a visit first.}
      - {when: past the bridge, text: "Beyond Bargetown, the reeds are quick and have a gander in them. Take a biscuit, sneak, or go round by the Glare."}
      - &ticket {when: [{has: Toll Ticket}, not past the bridge], text: You have a ticket. Go north under the bridge.}
      - &toll {when: [{visited: Toll Bridge}, not past the bridge], text: "Pay, argue, steal a ticket or sneak north. If you are short of money, there is work in the Fishmarket."}
      - Claim expenses, ask Mr Umpleby about the fine, shop in the Fishmarket, then go north from Ferry Steps.
  - name: Collect three signatures
    description: "Three people who went without can cancel the fine. {if Signatures > 0: You have {Signatures} of the 3. | You need not ask them.}"
    complete_when: {stat: Signatures, at_least: 3}
    hints:
      - *ticket
      - *toll
      - {when: not past the bridge, text: All three live upstream. Go out through the Fishmarket and keep north.}
      - {when: [not captain signed, {has: Silver Whistle}], text: Take the whistle back to Captain Marrable in Bargetown.}
      - {when: not captain signed, text: "In Bargetown, caulk the Captain’s hull, or fetch her whistle from the Rattles. The Gander will swap it for a biscuit."}
      - {when: not miller rested, text: "At the mill, north of the Rattles, take a turn in the wheel or free the gears in the pit."}
      - {when: not miller signed, text: The miller has a hand free now. Give him the pen.}
      - {when: not eel watered, text: "In the chapel west of the mill, mend the net or pour your flask into the pool."}
      - Hand Sister Amaro the pen.
  - name: Get the river back
    description: You have found it. Somebody still has to let it go.
    hints:
      - {when: forgiven, text: Take Minna to the Sluice Tower and open the valves.}
      - {when: {stat: Signatures, at_least: 3}, text: "Show Minna the signatures, in the Boathouse."}
      - {when: heard why, text: "The Captain, the miller and the Sister could sign away her fine. Or you could renew the loan, or get a key and pull the lever."}
      - Ask in the Boathouse why the river was kept.

endings:
  - name: Nothing to Pay
    picture: assets/home.svg
    text: |-
      She opens the valves in the order that she has rehearsed every night for years. The Tarry puts one foot over the Wall, and feels about for its bed.

      It goes home at a walking pace, and you both walk in front. The Hush clears its throat. Gerald leaves without a word. Mr Halloran watches his wheel go round from a chair. Thirty barges lift, trailing beans, and the Sergeant takes two hundred and forty pence and has to lie down.

      At Tarryfoot everyone is on the steps. Nobody shouts. Minna goes into the Office, and this time she can see over the counter.

      “I’d like to return this,” she says.

      Mr Umpleby looks up.
  - name: Returned, Some Damage
    picture: assets/flood.svg
    text: |-
      The Tarry does forty miles in nineteen minutes. You do them too, on the blue door.

      Nobody is hurt, since everyone has been ready for years. But the mill is now in Bargetown, Bargetown is in the Fishmarket, and the Sergeant is up a poplar, vindicated, in his lifejacket. People stand in their wet kitchens, laughing and looking for the stairs.

      Mr Umpleby stamps the slip. It is a great success. Only, some evenings, a toy boat comes down from the hills with a penny in it, and you wonder if there was a way to bring back the borrower too.
  - name: Renewed
    picture: assets/lake.svg
    text: |-
      You take out the stamp. There is nothing in the by-laws about how late a renewal may be. *Thump.* The river is due in a fortnight, and for the first time since she was nine, Minna Tack is not late for anything.

      She sleeps for two days. Then she opens one valve, a quarter turn, just to see.

      It is only a brook, so far. It will float a duck but not a barge. Every other Monday you walk forty miles with the stamp, and she has the kettle on, and says that next time, very likely, she will be ready. The brook is always a little wider going home.

# ---------------------------------------------------------------- For the narrator, and for the player

lore:
  - {name: Lending, keys: [Office, lend, borrow, loan], text: "Anything can be lent, given a slip and a stamp. Nobody asks how a river is carried; you take one end and it follows."}
  - {name: The dry years, keys: [drought, river, Tarry], text: "The Tarry left one Tuesday, from the bottom up. Everyone took it for a drought and has kept ready for its return."}
  - {name: Why she kept it, secret: yes, always: yes, text: "Minna borrowed the river at nine to sail a toy boat, was a day late, and has been too ashamed ever since. She needs to be forgiven by people who went without."}

codex:
  - {name: The Tarry, type: Place, picture: assets/steps.svg, summary: "Forty miles long, when in.", text: "A slow brown river, fond of bends. It is the property of [[The Office]], like the weather and the spare key to the town."}
  - {name: The Office, type: Custom, picture: assets/office.svg, summary: Lends anything., text: "Its staff rise by Merit from Ladder Clerk to Fetcher (4), Retriever (9) and Recoverer (15). Merit comes from getting past things and helping people, by whatever means. See also [[Fines]]."}
  - {name: Fines, type: Custom, summary: A penny a mile a day., text: "A fine belongs to those who went without, and any three of them may sign it away. The rule was made for a ladder, and has never been tried on [[The Tarry]]."}
  - {name: Scuffles, type: Custom, summary: Nobody dies of them., text: "Whoever runs out of Puff sits down. A [[Boathook]] hits harder than an umbrella, and a [[Pot Lid]] fits in the other hand. Gear helps only once you put it on. Running away is respectable."}
  - {name: Minna Tack, type: Person, secret: yes, announce: yes, picture: assets/minna.svg, summary: The borrower., text: "The finest dam builder of her age, entirely by accident. She is afraid of [[Fines]]."}
