# A cosy mystery on 2d6. This file gives away the solution, so play it first.
#
# Things are referred to by name. A list of one can be written as its only member, and a bare
# word in a `when` is a flag: any name that some effect has `set`.
format: 1
id: pennywade
title: The Bell That Held Its Tongue
summary: >-
  On the one day of the year that Pennywade rings its great bell, somebody has made off with the
  clapper. A cosy island mystery with three suspects, one ghost and a quantity of buns.
author: Lanternfall
credits: Words and pictures were made for Lanternfall, and share its MIT licence.
language: en-GB
accent: "#2f8a8a"
cover: assets/cover.svg
icon: assets/icon.svg
start: The Quay
grows: no  # A mystery needs its closed circle.

intro: |-
  You cross to Pennywade on foot, with your shoes round your neck and the sea holding off on either side. You have come for the Calling-In, when the island rings its one great bell, the boats come home, and everybody eats too much.

  You have one sock back on when a shadow falls across it.

  “You’re from Away,” says a woman with a clipboard. “Good. Then you’re nobody’s cousin. Somebody has stolen the tongue out of our bell, we ring at dusk, and I need a person who can be rude to all parties equally.”

# A model reads this every turn, so it holds no secrets. Those are in secret lore, further down.
narrator: >-
  A cosy mystery for all ages, on a small English tidal island in September, some time before
  mobile telephones. The clapper (the “tongue”) of the bell Great Dorcas vanished last night, and
  she must be rung at dusk. Write in the second person and present tense, with British spelling:
  dry, fond, particular and brief. Nobody is wicked and nobody gets hurt. You do not know the
  solution until you are told it. Never invent a clue, a witness, a confession or a hiding place,
  and never draw the player’s conclusions for them. Keep times, numbers and testimony exactly as
  given, because the puzzle turns on them. If the player strays, let an islander be briefly
  and amusingly unhelpful.

clock: {start: 11 am, action: 1 minute, travel: 4 minutes}
inventory: {title: Pockets}
story_limits: {new_items: 3, minutes: 1 hour}

# ---------------------------------------------------------------- The sheet and the dice

dice:
  system: 2d6
  search: Notice

stats:
  - {name: Notice, description: Seeing what is in front of you., start: 1, locks: [raise, lower]}
  - {name: Natter, description: Getting people to go on., start: 1, locks: [raise, lower]}
  - {name: Knack, description: "Ladders, latches and lifting.", start: 1, locks: [raise, lower]}
  - name: Pluck
    description: Spend it to try a roll again. Embarrassment drains it and tea puts it back.
    start: 3
    min: 0
    max: 3
    bands: {wilting: 0, game: 1, undaunted: 3}

trait_groups:
  - {name: Your school report, description: They all said the same thing., min_picks: 1}

traits:
  - name: Stares out of the window
    group: Your school report
    description: And could tell you everything that went past it. +1 Notice.
    modifiers: {Notice: 1}
    starts_on: true
  - name: Talks in class
    group: Your school report
    description: Even the inspector told you about his knees. +1 Natter.
    modifiers: {Natter: 1}
  - name: Takes things apart
    group: Your school report
    description: Most of them went back together. +1 Knack.
    modifiers: {Knack: 1}

# A boost is paid for with a tracker or with an item.
boosts:
  - {name: Try that again, description: Square your shoulders and reroll., kind: reroll, stat: Pluck}
  - {name: Eat a bun, description: Things look simpler with your mouth full., kind: bonus, amount: 2, item: Wade Bun}

# One slot for four charms, so that wearing one means choosing.
slots: [Buttonhole]
bodies:
  - {name: Visitor, slots: {Buttonhole: 1}}

weather:
  - {name: Bright and blowy, description: The clouds go over like washing.}

# ---------------------------------------------------------------- Places

locations:
  - name: The Quay
    aliases: [quay, harbour, harbor]
    position: {x: 0, y: 200}
    sound: sea
    description: >-
      Bunting cracks in the wind over a long trestle table, laid for two hundred. The boats are all
      out. A tide board hangs on the harbour office, and behind you the Wade runs back to the
      mainland between its poles. Above the roofs stands the church tower, saying nothing.
    variants: # The first that holds replaces the description.
      - when: {time: dark}
        text: >-
          Lanterns are lit along the trestle table, and the bunting has gone the colour of the sky.
          Beyond the harbour office and its tide board, beyond the poles of the Wade, the boats
          wait with their lamps up. Everyone is carefully not looking at the church tower.
    lore: Built from the ballast of ships that did not mean to stop here.
    backdrops:
      - {file: assets/quay-night.svg, when: {time: dark}, alt: Lanterns on a quay and boat lamps on a dark sea}
      - {file: assets/quay.svg, alt: A stone quay hung with bunting below a hill of cottages}
    exits:
      - {to: Fore Street, direction: up}
      - {to: The Strand, direction: east}
    features:
      - name: tide board
        aliases: [board, tides, tide, tide table, tide times]
        description: &tides >-
          Chalked in capitals that expect to be obeyed: “TODAY. WADE UNDER WATER FROM 4 IN THE
          MORNING UNTIL 10, AND AGAIN AFTER TEA. SIX FEET DEEP AT THE MIDDLE POLE. THIS MEANS YOU.”
        effects: &tides-noted [{set: read the tides}, {unlock_codex: Today’s Tides}]
      - {name: bunting, aliases: [flags], description: "Cut from old oilskins and, in one stretch, pyjamas."}
      - name: trestle table
        aliases: [table, trestle, plates, lanterns]
        description: Two hundred plates, each with a pebble on it against the wind, and a lantern to every ten.
      - name: harbour office
        aliases: [office, hut]
        description: A tarred hut with a window marked ENQUIRIES and a smaller one marked SILLY ENQUIRIES.
      - name: The Wade
        aliases: [causeway, poles, mainland]
        description: A mile of ribbed sand, marked with poles. Apart from the ferry it is the only way on or off.
      - name: boats
        aliases: [boat, fleet, sea, water, lamps]
        description: Eleven specks, well out. By custom they may not come in until they are called, and they have only taken sandwiches.
      - name: church tower
        aliases: [tower, roofs, roof]
        description: Square and grey above the red roofs, with a pointed wooden cap. One slat of the cap is missing.
    actions:
      # An action is offered as a suggestion, so the clues that matter most are actions too.
      # `*tides` repeats whatever was marked `&tides`.
      - name: Read the tide board
        phrases: [look at the tide board, check the tides, read the board, look at the board, check the tide board, read the tide times]
        when: not read the tides
        text: *tides
        effects: *tides-noted
      - name: Set off for the tower
        phrases: [go to the tower, go to the church, go to the belfry]
        when: {not: {visited: The Churchyard}}
        suggested: false
        text: The only way up is Fore Street.
        effects: {go: Fore Street}
      - name: Put your other sock on
        phrases: [put on my sock, put on my shoes, wear socks]
        suggested: false # A reward for thinking of it.
        text: There is sand in it. There will be sand in it for the rest of your life.

  - name: Fore Street
    aliases: [street, high street, village, town, hill]
    position: {x: 0, y: 100}
    sound: crowd
    description: >-
      Cottages lean together up the hill, painted in whatever was left over from the boats. The
      bakery breathes on one side of the cobbles and the museum sulks on the other. A delivery
      tricycle stands by the pump, under the parish noticeboard. The neighbours are all out,
      cleaning the same bit of window.
    lore: There is no Aft Street. It was lost in 1703, all in one evening.
    backdrops:
      - {file: assets/street-night.svg, when: {time: dark}, alt: A cobbled street with its windows lit}
      - {file: assets/street.svg, alt: Painted cottages climbing a cobbled street towards a church tower}
    exits:
      - {to: The Bakery, direction: west}
      - {to: The Museum, direction: east}
      - {to: The Churchyard, direction: up}
    features:
      - name: tricycle
        aliases: [trike, bike, bicycle, saddle, basket, spokes, wheels, tyres, ivy leaf, envelope, fourpence]
        description: &tricycle >-
          The bakery’s, with a basket big enough for a calf. The saddle has been raised as high as
          it will go, level with the top of the pump. There is sand in the tyres and an ivy leaf in
          the spokes. In the basket lies fourpence, in an envelope marked HIRE.
        effects: &tricycle-noted [{set: saw the saddle}, {unlock_codex: The Borrowed Tricycle}]
      - name: noticeboard
        aliases: [notice board, notices, notice, rules, tower rules, parish noticeboard]
        description: >-
          Between a lost glove and a found goat are the Tower Rules, all thirty-one. Rule 9 is
          underlined: “NO BIRDS. Any nest shall be put out on the day it is found, whosoever’s it
          may be. By order, L. Fitch, Captain.”
        effects: {unlock_codex: Rule 9}
      - {name: pump, description: "Shoulder high, green, and labelled NOT DRINKING WATER. Somebody has added NOR AM I."}
      - {name: cottages, aliases: [houses, windows, doors], description: "Pink, ochre and lifeboat blue. The windows have never been so clean."}
      - {name: cobbles, aliases: [ground], description: Round as buns and no good for footprints.}
      - {name: neighbours, aliases: [neighbors, people, villagers, islanders], description: They are not watching you. They say so.}
    actions:
      - name: Inspect the tricycle
        phrases: [look at the tricycle, search the tricycle, look at the trike, look at the bike, look in the basket, look at the saddle]
        when: not saw the saddle
        text: *tricycle
        effects: *tricycle-noted
      - name: Gossip with the neighbours
        phrases: [talk to the neighbours, ask the neighbours, question the neighbours, gossip, ask around, talk to the villagers, talk to the people]
        check: {skill: Natter, difficulty: Moderate}
        once: true
        text: >-
          Nobody likes to say, so they take turns. Tam Scoular came home at three this morning, wet
          to the ears. Dilys Okoro once threw a rolling pin at that bell. Poor Mr Fitch has been up
          the tower every evening since August, polishing, he’s that devoted. And the ghost is
          snoring again.
        effects: [{set: heard of the ghost}, {set: heard Tam was out}, {unlock_codex: Brother Osric}]
        failure: They agree that it is a lovely day for it, and rub harder. They may thaw if you keep at them.
      - name: Ride the tricycle
        phrases: [ride the bike, ride the trike, take the tricycle, get on the tricycle]
        suggested: false
        text: You get up on the saddle by way of the pump. The pedals go round some way below your feet.

  - name: The Bakery
    aliases: [bakery, bakers, shop, bakehouse]
    position: {x: -100, y: 100}
    indoors: true
    sound: fire
    particles: dust
    description: >-
      It is like walking into a loaf. The oven mutters in the back wall, the shelves are stacked
      with bread, and a teapot keeps warm among the flour sacks. On the counter, with a stepladder
      beside it, stands a sponge cake five storeys high.
    lore: The oven was last allowed to go out for a coronation, and has not forgotten it.
    backdrops: {file: assets/bakery.svg, alt: A glowing brick oven with shelves of loaves and a very tall cake}
    features:
      - {name: oven, aliases: [fire], description: "Brick, black-mouthed and older than the street. There is nothing in it but tomorrow."}
      - {name: shelves, aliases: [bread, loaves, loaf, shelf], description: Everything is on the lower three. The top shelf has never been used.}
      - {name: teapot, aliases: [pot], description: "Brown, two-handled, and never known to be empty."}
      - name: flour sacks
        aliases: [sacks, mousetraps, traps, mousetrap]
        description: Stencilled OKORO. A row of mousetraps stands behind them, all empty and all reset with great exactness.
      - name: sponge cake
        aliases: [cake, sponge, counter]
        description: It trembles when you breathe. Forty eggs are holding one another up in there, on trust.
      - {name: stepladder, aliases: [ladder, steps], description: Worn pale on every step. She needs it for the second storey.}
    actions:
      - name: Have a cup of tea
        phrases: [drink tea, have tea, have some tea, pour some tea, ask for tea, use the teapot, buy a bun, ask for a bun]
        minutes: 10
        text: "It is strong enough to stand on. By the bottom of the cup you feel equal to anybody. {if not has Wade Bun: A bun has appeared on the saucer.}"
        effects: [{change: Pluck, to: 3}, {give: Wade Bun, when: {not: {has: Wade Bun}}}]
      - name: Taste the cake
        phrases: [eat the cake, take the cake, touch the cake, eat some cake]
        suggested: false
        text: “I can hear you thinking about it,” says Dilys, without turning round.

  - name: The Museum
    aliases: [museum]
    position: {x: 100, y: 100}
    indoors: true
    particles: dust
    description: >-
      One room, containing everything that Pennywade has ever been unable to throw away. A whale’s
      ribs hang from the ceiling. A figurehead stares over the glass cases at a portrait of a
      sleeping monk, and the island’s charter has a lectern to itself under the round window.
    lore: Admission is free. Leaving takes about an hour.
    backdrops: {file: assets/museum.svg, alt: A whale’s ribs above glass cases in a beam of light}
    features:
      - name: charter
        aliases: [lectern, parchment, document]
        description: &charter >-
          Brown ink, 1487. “The isle shall be free of all tolls for so long as, once in every year
          at the herring’s end, the TONGUE of Dorcas be heard across the water.” You read it twice.
          It is a very short document, and there is a word you would have expected it to use.
        effects: &charter-noted [{set: read the charter}, {unlock_codex: The Charter}]
      - {name: whale, aliases: [ribs, bones, skeleton, ceiling], description: "The label says: “Whale (part).”"}
      - {name: figurehead, description: "From the *Prudence*, which hit the island in broad daylight."}
      - name: glass cases
        aliases: [cases, case, exhibits, cabinets]
        description: Clay pipes, a mermaid made of two fish, and a card reading “Roman (?)” with nothing behind it.
      - name: portrait
        aliases: [monk, painting, picture, osric, brother osric]
        description: Brother Osric, first ringer of the bell, painted from life and therefore asleep.
      - {name: round window, aliases: [window], description: A porthole with ambitions. The light comes through it in one solid piece.}
    actions:
      - name: Read the charter
        phrases: [look at the charter, study the charter, look at the lectern]
        when: not read the charter
        text: *charter
        effects: *charter-noted

  - name: The Churchyard
    aliases: [churchyard, church, graveyard, church yard]
    position: {x: 0, y: 0}
    sound: wind
    description: >-
      The top of the island, and all the wind there is. Gravestones lean away from it, a yew has
      given up and grown sideways, and two sheep are doing the mowing. The tower goes straight up
      from a low oak door, with a patch of mud before the step.
    lore: The church is St Bride’s. It seats ninety, or a hundred and forty in a gale.
    backdrops:
      - {file: assets/churchyard-night.svg, when: {time: dark}, alt: A tower and a windswept yew against the stars}
      - {file: assets/churchyard.svg, alt: A grey tower and a windswept yew high above the sea}
    exits:
      - to: The Belfry
        direction: up
        when: {has: Tower Key}
        locked_text: The tower door is locked. Mr Fitch will know about the key.
        plans: {allowed: no, text: "The tower has kept out the sea, the Danes and the choir. It would be quicker to ask Mr Fitch about the key."}
        text: There are sixty-four steps, and each has been swept.
    features:
      - {name: gravestones, aliases: [graves, stones, headstones, grave], description: "Five surnames, in every possible order. One says only LATE AGAIN."}
      - name: yew
        aliases: [tree, pellets, yew tree]
        description: Under it lie several neat grey pellets, like felt thimbles. One has a very small jawbone in it.
      - {name: sheep, description: They saw everything and will take it to their graves. They are standing on some.}
      - name: tower
        aliases: [cap, slat, church tower]
        description: Stone as far as the belfry, then a wooden cap with one slat missing. There is a streak of white below the gap.
      - name: oak door
        aliases: [door, lock, tower door, step]
        description: Not forced, not scratched. Whoever came in last night used a key, and wiped their feet.
      - name: mud
        aliases: [tracks, patch of mud, ground, footprints, wheel tracks, path]
        description: &mud >-
          Three narrow wheels came up to the door lightly and went away deep, down towards Fore
          Street. They went round by the path, although the grass is shorter. There is a sign about
          the grass.
        effects: {unlock_codex: Three Wheels}
      - name: sticking plasters
        aliases: [plasters, plaster, fingers, hands]
        description: Three of Mr Fitch’s fingers, all nipped at the very tip, as if by a small pair of pliers.
      - name: polished shoes
        aliases: [shoes, suit, trousers]
        description: Mr Fitch’s shoes have never met salt water. There is a crease round each trouser leg, such as a bicycle clip leaves.
      - {name: sign, aliases: [grass], description: KEEP OFF THE GRASS. The sheep have a letter of exemption.}
    actions:
      - name: Look for footprints
        phrases: [look for tracks, search the mud]
        suggested: false
        text: *mud
        effects: {unlock_codex: Three Wheels}
      - name: Pat a sheep
        phrases: [pet the sheep, stroke the sheep, talk to the sheep, question the sheep]
        suggested: false
        text: It is like patting a damp sofa. The sheep declines to comment.

  - name: The Belfry
    aliases: [belfry, bell tower, bell chamber, up the tower]
    parent: The Churchyard # So a bonus for the churchyard counts here too.
    position: {x: 0, y: -100}
    indoors: true
    sound: wind
    particles: dust
    description: >-
      Great Dorcas hangs in her oak frame with her mouth open, a ton and a half of bronze with
      nothing to say. Light falls through the louvres in slices. There is white dust on the
      floorboards, a rope chest in the corner, and a great deal of darkness among the rafters.
    variants:
      - when: found the hatch
        text: >-
          Great Dorcas hangs in her oak frame, between the louvres and the rope chest, over the
          white dust on the floorboards. Now that you know where to look, the hatch in the rafters
          is perfectly obvious. It is about a yard above the bell.
    backdrops: {file: assets/belfry.svg, alt: A huge bronze bell in a timber frame striped with sunlight}
    exits:
      - {to: The Churchyard, direction: down}
      - to: The Loft
        direction: up
        when: found the hatch
        secret: true
        text: You climb the frame, say “excuse me” to the bell, and put your head through the hatch.
    items:
      # The clue shows in the scene until a search that names the placement turns the thing up.
      - item: Clapper Muffle
        concealment: undiscovered
        placement: behind or inside the rope chest in the corner
        clue: The end of a strap pokes out from behind the chest.
      - item: White Feather
        concealment: undiscovered
        placement: up among the rafters and beams of the ceiling
        clue: Something small and pale stirs in the rafters.
    features:
      - name: great bell
        aliases: [Great Dorcas, bell, dorcas, bolt, mouth, inscription]
        description: &bell >-
          Round her lip it says I CALL AND THEY COME. You put your head inside. The tongue has not
          been wrenched out but unbolted, and the nut has been greased and put back so that it
          shouldn’t get lost.
        effects: &bell-noted [{set: saw the bolt}, {unlock_codex: A Tidy Thief}]
      - {name: oak frame, aliases: [frame, wheel], description: "Ship’s timbers, pegged together. When she rings, they say, the whole top of the tower jumps."}
      - {name: louvres, aliases: [louvers, window, light, view, slats], description: "You can see the whole island, and one square of green behind the Strand that seems to have no way in."}
      - name: white dust
        aliases: [dust, flour, floor, floorboards]
        description: &flour >-
          Flour. Somebody spread a sack here to wrap the tongue in, and it has left its name on the
          boards, backwards: OROKO.
        effects: &flour-noted [{set: saw the flour}, {unlock_codex: Flour on the Floor}]
      - {name: rope chest, aliases: [chest, corner, rope, strap], description: "Full of old rope, coiled by size. It stands a little way out from the wall, as though something had slipped down behind."}
      - {name: rafters, aliases: [beams, ceiling, darkness, roof], description: "They hold up a boarded ceiling, lower than the outside of the tower led you to expect."}
      - {name: hatch, aliases: [trapdoor], when: found the hatch, description: Its hinges have been oiled and its edges padded with felt.}
    actions:
      - name: Look inside the bell
        phrases: [look at the bell, search the bell, look at dorcas, look in the bell]
        when: not saw the bolt
        text: *bell
        effects: *bell-noted
      - name: Examine the white dust
        phrases: [look at the dust, look at the white dust, taste the dust, look at the floor, search the floor, look at the flour]
        when: not saw the flour
        text: *flour
        effects: *flour-noted
      - name: Heave the chest aside
        phrases: [move the chest, pull the strap, take the strap, push the chest, open the chest, pull the chest]
        when: not found the muffle
        check: {skill: Knack, difficulty: Moderate}
        text: It comes away from the wall with a groan, and something drops on your foot.
        effects: {unhide: Clapper Muffle}
        failure: The chest stays where it is and you sit down. It did shift a little.
      - name: Keep still and listen
        phrases: [listen, listen for the ghost, listen for snoring, listen carefully, listen to the snoring]
        when: not found the hatch
        check: {skill: Notice, difficulty: Moderate}
        text: >-
          Wind. Sheep. And then, directly overhead, a long, wheezing snore. A second snore
          interrupts it. You look up at the place, and find that you are looking at a hatch.
        effects: [{set: found the hatch}, {set: heard of the ghost}]
        failure: There is something, but your own heart is still going on about the stairs. Give it a moment.
      - name: Open the hatch
        when: found the hatch
        suggested: false
        text: It lifts without a sound.
        effects: {go: The Loft}
      - name: Listen to the snoring
        phrases: listen
        when: found the hatch
        suggested: false
        text: Snore. Snore. A smaller snore. It is all coming from the hatch.
      - name: Ring the bell
        phrases: [pull the rope, hit the bell, knock on the bell]
        suggested: false
        text: You try a knuckle. Dorcas hums, very low, and something overhead says “Hssh.”

  - name: The Loft
    aliases: [loft, attic, hatch, cap]
    parent: The Churchyard
    position: {x: 0, y: -200}
    indoors: true
    sound: wind
    particles: dust
    description: >-
      The inside of the tower’s cap is warm and very dark, and smells like an old jumper. One blade
      of light comes in by the missing slat. You can make out a kneeler and a tea chest on its
      side. The tea chest is snoring.
    variants:
      - when: met the owls
        text: >-
          Three owlets stand in the tea chest in order of size, swaying. Their mother watches from
          a beam by the missing slat, with a face like half an apple. The kneeler is still the only
          seat, and a pocket diary lies beside it.
    narrator: Until the player has made out what is in the tea chest, it is only snoring in the dark.
    backdrops:
      - {file: assets/loft-owls.svg, when: met the owls, alt: Three owlets in a tea chest and a barn owl on a beam}
      - {file: assets/loft.svg, alt: A dark loft crossed by one blade of light}
    exits: {to: The Belfry, direction: down}
    features:
      - name: tea chest
        aliases: [chest, box, nest]
        description: It is too dark to see in without trying. Whatever it is has more than one nose.
        variants: {when: met the owls, text: "Wedged level with hymn books, right over the bell. One stroke would be like living in a drum."}
      - {name: kneeler, aliases: [cushion, hassock, seat], description: "Borrowed from the church, and dented by a good many evenings."}
      - {name: missing slat, aliases: [slat, gap, light, beam], description: A gap the size of a hymn book. Its edges have been sandpapered.}
      - name: owls
        aliases: [owl, owlets, chicks, birds, mother, babies]
        when: met the owls
        description: Mostly fluff, and what is not fluff is opinion. They are a month from flying.
      - name: pocket diary
        aliases: [diary, book, notebook]
        when: met the owls
        description: &diary >-
          Unsigned, and in block capitals. “AUGUST 9. NEST FOUND. TO BE PUT OUT TOMORROW. AUGUST 10.
          RAINING. AUGUST 11. NOT CONVENIENT.” Then weeks of weights, in ounces. The last entry is
          yesterday’s: “TRIED THE LEATHER. STILL FAR TOO LOUD. TREBLE HID BEHIND TENOR.”
        effects: &diary-noted [{set: read the diary}, {unlock_codex: The Diary}]
    actions:
      - name: Peer into the tea chest
        phrases: [look in the tea chest, look in the chest, search the tea chest, search the chest, look at the tea chest, open the chest, look inside the chest]
        when: not met the owls
        check: {skill: Notice, difficulty: Moderate, situations: in the dark}
        text: >-
          The dark sorts itself into three heaps of fluff, each with a small, heart-shaped,
          furious face. Barn owls. The smallest opens its beak and snores at you. They are lying
          one yard above the loudest thing in the county.
        effects: [{set: met the owls}, {unlock_codex: Barn Owls}, {reveal_lore: The nest}]
        failure: Something hisses like a kettle and you hit your head on the roof. Your eyes are getting used to it, though.
      - name: Say hello to the owls
        phrases: [stroke the owls, pet the owls, touch the owls, talk to the owls, take the owls, move the owls, feed the owls, look in the tea chest]
        when: met the owls
        suggested: false
        text: The smallest makes a grab for your fingertip, like a small pair of pliers. They are staying where they are.
      - name: Read the diary
        phrases: [look at the diary, open the diary, take the diary]
        when: [met the owls, not read the diary]
        text: *diary
        effects: *diary-noted

  - name: The Strand
    aliases: [strand, beach, shore, sands]
    position: {x: 130, y: 200}
    sound: sea
    description: >-
      A long curve of sand, hemmed with seaweed. The ferry is drawn up by a hut made from half a
      boat, with a washing line behind it. Past the rock pool an old red buoy lies stranded, taller
      than you are. Along the back of the beach runs a high wall, smothered in ivy.
    variants:
      - when: found the door
        text: >-
          Sand, seaweed, the ferry and its hut, the washing line, the rock pool. The old red buoy
          stands facing the open water. In the long wall, the ivy hangs aside from a small green door.
    lore: Everything that falls off a ship between here and Norway turns up on the Strand in the end.
    backdrops:
      - {file: assets/strand-night.svg, when: {time: dark}, alt: A stranded buoy on a moonlit beach}
      - {file: assets/strand.svg, alt: A red bell buoy stranded on a beach beside an upturned-boat hut}
    exits:
      - {to: The Walled Garden, direction: north, when: found the door, secret: true}
    items:
      - item: Sea-Glass Bead
        concealment: undiscovered
        placement: in the seaweed along the tideline
        clue: Something winks in the seaweed.
    features:
      - {name: seaweed, aliases: [weed, tideline], description: "Bladderwrack, crab legs and corks. It would repay a search."}
      - {name: sand, description: "The tide has wiped most of it. Higher up, where it is dry, there may be marks."}
      - {name: ferry, aliases: [boat, anchor], description: Dry as a biscuit. It has not been in the water since yesterday.}
      - {name: hut, aliases: [shed], description: "The front half of a herring boat, stood on end. The back half is still in service."}
      - name: washing line
        aliases: [washing, line, towel, costume, water wings, wings]
        description: &washing >-
          A towel, an enormous striped bathing costume and, pegged behind the towel where they will
          not show, a pair of water wings. They are all still wet.
        effects: &washing-noted {set: saw the water wings}
      - {name: rock pool, aliases: [pool, rocks], description: "Ten yards long, waist deep, and out of sight of every window on the island."}
      - name: buoy
        aliases: [bell buoy, red buoy, old buoy, cage, hook]
        description: >-
          It marked the Gannet Ledge until a gale brought it home. There is still a good bronze
          bell in its cage, pointing out to sea, with an empty hook where the clapper rusted away.
        effects: {unlock_codex: The Gannet Buoy}
      - name: wall
        aliases: [ivy, high wall]
        description: Ten feet of old brick under a thick coat of ivy. It must be keeping something in.
      - {name: green door, aliases: door, when: found the door, description: Small and unlocked. Its hinges were oiled last night.}
    actions:
      - name: Look at the washing
        phrases: [look at the washing line, search the washing line, look at the line, look behind the towel]
        when: not saw the water wings
        text: *washing
        effects: *washing-noted
      # Two ways to one door: a hard roll, or a witness who makes the roll needless.
      - name: Hunt for wheel marks
        phrases: [look for tracks, search the sand, follow the tracks, search the ivy, search the wall, look behind the ivy, look for a door]
        when: [saw the saddle, not found the door, not Tam told]
        check: {skill: Notice, difficulty: Hard}
        minutes: 10
        text: Above the tideline you pick up three thin grooves. They run straight into the wall. You lift the ivy, and there is a door.
        effects: {set: found the door}
        failure: It is a very long beach and all of it is sand. Somebody who was here last night could save you a lot of stooping.
      - name: Lift the ivy where Tam pointed
        phrases: [lift the ivy, search the ivy, search the wall, look behind the ivy, look for a door, follow the tracks, move the ivy, look at the ivy, look at the wall]
        when: [Tam told, not found the door]
        text: It comes aside like a curtain. Behind it is a small green door, with three thin wheel marks going under.
        effects: {set: found the door}
      - name: Hang the tongue in the buoy (ends the story)
        phrases: [hang the tongue in the buoy, put the tongue in the buoy, use the tongue on the buoy, put the clapper in the buoy, hang the clapper in the buoy, attach the tongue to the buoy, hang the tongue on the hook, ring the buoy]
        when: [{has: Iron Tongue}, read the charter, Fitch told all]
        otherwise: >-
          There is an idea in that. {if not has Iron Tongue: It would take the tongue itself.}
          {if not read the charter: Mrs Crake would want something in writing.}
          {if not Fitch told all: It calls for a Tower Captain with nothing left on his conscience.}
        check: {skill: Knack, difficulty: Easy}
        text: Tam lifts, you steer, and Mr Fitch is sent for to do up the nut. It might have been made for it.
        effects: [{complete: Settle the Calling-In}, {end: Heard Across the Water}]
        failure: It misses the hook and buries itself in the sand. You dig it out, and spit on your hands.
      - name: Climb the wall
        when: not found the door
        suggested: false
        text: You get a yard up and come down with an armful of ivy and an earwig. Nobody took a tricycle over this.
      - name: Paddle
        phrases: [swim, swim in the sea, swim in the pool]
        suggested: false
        text: It is so cold that your ankles ring.

  - name: The Walled Garden
    aliases: [garden, walled garden, green door]
    position: {x: 200, y: 130}
    description: >-
      The wind stops at the door. Inside it is still midsummer: sunflowers, bean rows, a greenhouse
      with its eyes half shut. In the middle of the marrow bed lie four long humps, each tucked up
      in a tartan blanket. A slate hangs from the watering can.
    variants:
      - when: found the tongue
        text: >-
          Sunflowers, bean rows, the greenhouse, the watering can with its slate. Three marrows
          sleep on under their blankets, beside a dent.
    lore: The monks built it. Everybody on the island believes that they alone know the way in.
    backdrops: {file: assets/garden.svg, alt: Sunflowers and a greenhouse around marrows tucked up in blankets}
    items:
      - item: Iron Tongue
        concealment: undiscovered
        placement: in the marrow bed, under the blanket of the fourth hump
        clue: One of the marrows has sunk rather a long way into the soil.
    features:
      - name: marrow bed
        aliases: [marrows, marrow, humps, hump, blankets, blanket, bed, soil]
        description: Four humps. Three of the blankets have been thrown on with love. The fourth has hospital corners.
        variants: {when: found the tongue, text: "Three marrows, vast and innocent."}
      - name: slate
        aliases: [watering can, can]
        description: &slate “FAITH, 2 cans. HOPE, 2 cans. CHARITY, 3 cans (she is going through something). HANDS OFF. B. Crake.”
        effects: &slate-noted {set: counted the marrows}
      - {name: sunflowers, aliases: [flowers], description: "They are all facing the other way, like the neighbours."}
      - {name: bean rows, aliases: [beans, canes], description: Runner beans that have got away.}
      - {name: greenhouse, aliases: [glasshouse], description: "Tomatoes, a deckchair, and eleven cards saying SECOND PRIZE."}
    actions:
      - name: Read the slate
        phrases: [look at the slate, look at the watering can]
        when: [not found the tongue, not counted the marrows]
        text: *slate
        effects: *slate-noted
      - name: Count the marrows
        when: not found the tongue
        suggested: false
        text: Four. You look at the names on the slate, and count those as well. Three.
        effects: {set: counted the marrows}
      - name: Turn back the fourth blanket
        phrases: [look under the blankets, lift the blankets, look under the fourth blanket, lift the fourth blanket, uncover the marrows]
        when: [counted the marrows, not found the tongue]
        text: Faith. Hope. Charity. You rap on the fourth, and it hurts.
        effects: {unhide: Iron Tongue}

# ---------------------------------------------------------------- People

entities:
  - name: Hester Obuya
    role: persona
    description: >-
      Thirty-one years behind the counter of a railway lost property office. You have reunited
      people with teeth, tubas and one bishop, and you do not believe that anything is ever really gone.
    pictures: assets/hester.svg
    stats: {Notice: 1, Natter: 2, Knack: 0}

  - name: Kit Marchbanks
    role: persona
    description: >-
      Eleven and three quarters, and editor of a newspaper with six readers. Your aunt thinks that
      you are looking at rock pools.
    narrator: A child, whom the islanders take perfectly seriously.
    pictures: assets/kit.svg
    stats: {Notice: 1, Natter: 0, Knack: 2}

  - name: Mrs Crake
    aliases: [crake, bunty, harbourmaster, harbour master, woman, clipboard]
    home: The Quay
    description: Harbourmaster, and chair of everything. She is built like a bollard and holds her clipboard as if it might make a run for it.
    narrator: Brisk, fair and more worried than she lets on. Speaks in agenda items. She does not know who did it.
    pictures: assets/crake.svg
    greetings:
      - {when: {has: Iron Tongue}, text: "She looks at what you are carrying, and for once writes nothing down. “Well,” she says. “What are we to do with it?”"}
      - {when: {visited: The Belfry}, text: “Progress?” The pencil hovers.}
      - “Ask me anything you like,” says Mrs Crake, “briefly.”
    shrug: “That is not on the agenda.”
    topics: # A topic is an action whose name is its subject. A `when` makes it unfold.
      - name: the theft
        phrases: [tongue, clapper, bell, what happened, case, crime, last night, mystery, dorcas]
        text: >-
          “The tongue. The clapper, you’d say. Three feet of iron, two stone in weight. It was
          there at teatime yesterday, and at half past seven this morning Mr Fitch was on my
          doorstep, white as a plate, to say it wasn’t. Start at the tower, top of the hill.”
          {if not briefed: She hands you a pebble on a pin. “Everyone wears a charm today. It goes in your buttonhole.”}
        effects:
          - {give: Holed Stone, when: not briefed}
          - {equip: Holed Stone, when: not briefed}
          - {unlock_codex: Charms}
          - {set: briefed}
      - name: the suspects
        phrases: [suspects, who did it, keys, key, who has a key, fitch, dilys, tam]
        when: [briefed, not Fitch confessed]
        text: >-
          “Three keys to that tower. Dilys Okoro at the bakery, who does the church flowers and
          hates the bell. Tam Scoular on the Strand, who does the flagpole and won’t look me in the
          eye. And Mr Fitch, the Tower Captain, but he was on the mainland, and he’d sooner steal
          his own legs.”
        effects: [{set: knows the suspects}, {unlock_codex: Three Keys}]
      - name: Mr Fitch’s confession
        phrases: [fitch did it, confession, culprit, owls, nest]
        when: Fitch confessed
        text: You open your mouth, think of him standing up there with his hat off, and say that enquiries are continuing. It ought to come from him.
      - name: the Calling-In
        phrases: [calling in, festival, feast, dusk, boats, charter, tolls, why it is important, why it matters]
        text: >-
          “A hundred strokes at dusk, once a year, and the boats come in. Miss one year and we lose
          our charter, and the county puts a toll on the Wade. And a car park.” She lowers her
          voice for the last two words. “The exact terms are in the museum.”
      - name: the ivy wall
        phrases: [ivy, wall, garden, marrows, marrow, door]
        when: [saw the saddle, {visited: The Strand}, not found the tongue]
        check: {skill: Natter, difficulty: Moderate}
        once: true
        text: >-
          She looks left and right. “There is a door. Behind the ivy, on the Strand. I am bringing
          on three marrows there for the county show, and if that gets about I shall know who.”
        effects: [{set: found the door}, {set: counted the marrows}]
        failure: “What wall?” says Mrs Crake, going slowly red. She might be worn down.
      - name: her marrows
        phrases: [marrows, marrow, garden, blankets]
        when: found the tongue
        text: “Next to *Charity*?” She has to sit down on a bollard. “In her condition?”
      - name: the leather thing
        phrases: &leather [leather, leather cup, cup, strap, thing, object, odd leather thing, muffle]
        when: {has: Clapper Muffle, identified: false}
        text: “A hat for a ferret. No? Then try Miss Rao at the museum.”
    actions:
      - name: Show her the tongue
        phrases: [give the tongue to mrs crake, give her the tongue, give the clapper to mrs crake, show the tongue to mrs crake, return the tongue, hand over the tongue, i found it, tell mrs crake i found it, give it to her,
                  have it hung and rung, ring the bell, ring dorcas, hang the tongue, say the word, put the tongue back]
        when: {has: Iron Tongue}
        text: >-
          {if offered the tongue: “Matters arising,” says Mrs Crake. “Do I have it hung and rung?” |
          “Oh, well *done*. Say the word and I’ll have it hung and rung.” The pencil stops. “It’s an
          odd thief, though, who wraps a thing up warm. If you want to find out what they were
          about first, I can hold dusk for a bit.”}
        effects: {set: offered the tongue}
        replies:
          - name: Not yet. Hold dusk for a bit.
            text: “Carried,” says Mrs Crake, and gives the sun a look.
          - name: Have it hung and rung (ends the story)
            phrases: [ring the bell, ring dorcas, hang the tongue, say the word, put the tongue back]
            text: Mrs Crake ticks something, and blows a whistle.
            effects: [{complete: Settle the Calling-In}, {end: Ninety-Nine Short}]
      - name: Accuse Mrs Crake
        phrases: [accuse her, you did it]
        suggested: false
        text: “Good,” she says, and writes it down. “That is the spirit. I have no key, but do keep it up.”
      - name: Blame the ghost (ends the story)
        phrases: [blame the ghost, blame brother osric, say it was the ghost, tell her it was the ghost, accuse the ghost, accuse brother osric]
        when: Fitch told all
        text: You tell her that, in your considered opinion, it was a dead monk.
        effects: [{complete: Settle the Calling-In}, {end: Brother Osric Takes the Blame}]

  - name: Dilys Okoro
    aliases: [dilys, okoro, baker, mrs okoro]
    home: The Bakery
    description: The baker is four feet ten in her clogs and floured to the shoulder. She moves round the cake as you might round a sleeping bull.
    narrator: Quick, warm and unrepentant. Whispers, for the cake’s sake. Feeds people instead of apologising.
    pictures: assets/dilys.svg
    greetings:
      - {when: accused Dilys, text: "“It’s the Law,” she whispers. “Wipe your feet, Law.”"}
      - “Shut the door *gently*,” she whispers.
    shrug: “Couldn’t tell you, my love. Mind the cake.”
    topics:
      - name: the bell
        phrases: [dorcas, tongue, clapper, theft, cake, sponge, rolling pin]
        text: >-
          “Nineteen years I’ve made the Calling-In sponge, and nineteen years that bell has gone
          *bong* and sat it flat. They think it’s meant to be a biscuit. Am I sorry? I am not. Have
          a bun. Have two.”
        effects:
          - {give: Wade Bun, quantity: 2, when: not had buns}
          - {set: had buns}
      - name: last night
        phrases: [alibi, where she was, night, yesterday, key, her key]
        text: >-
          “Here, on my own, separating forty eggs, and no, the eggs won’t swear to it. I heard
          somebody ting my tricycle bell at the corner about two. Who rings at a corner at two in
          the morning? There’s nobody *there*.”
        effects: {unlock_codex: What Dilys Heard}
      - name: the tricycle
        phrases: [trike, bike, saddle, flour, sack, fourpence, envelope]
        when: {any: [saw the saddle, saw the flour]}
        text: >-
          “Borrowed, with a sack out of the basket, and now I can’t get on it. Would you?” You step
          out and let the saddle down a full foot, then put it back again, as it is evidence. She
          is touched anyway.
          {if not helped Dilys: She drops a china bird into your pocket. “For your buttonhole. Gets people talking.”}
        effects: [{give: Pie-Bird Brooch, when: not helped Dilys}, {set: helped Dilys}]
      - name: Tam
        phrases: [tam scoular, ferryman, suspects]
        when: knows the suspects
        text: “That boy’s had a cold since Easter, and he blushes when you say ‘damp’. It isn’t crime, whatever it is. Look at his washing.”
      - name: anything odd lately
        phrases: [anything odd, anything strange, anything unusual, mice, mousetraps, traps, fitch, gossip]
        check: {skill: Natter, difficulty: Easy}
        once: true
        text: >-
          “Only people being nice. Mr Fitch has emptied my mousetraps every day since August. Takes
          them away in a tin. He asked last week if I could get any fatter ones.”
        effects: {unlock_codex: A Tin of Mice}
        failure: “Ssh,” she says. The cake has moved. Try her again when it settles.
      - name: the leather thing
        phrases: *leather
        when: {has: Clapper Muffle, identified: false}
        text: “You could steam a very small pudding in it. Once.”
    actions:
      - name: Accuse Dilys
        phrases: [accuse her, accuse the baker, accuse dilys okoro, you did it, you stole the tongue]
        when: [{visited: The Belfry}, not Fitch confessed, not accused Dilys]
        otherwise: “Is that what the evidence says, my love?” She does not even stop whisking.
        text: >-
          She hears you out, delighted. Then she leads you outside and stands next to the tricycle.
          The saddle comes up to her eyebrows. “But thank you for thinking of me,” she says.
        effects: [{change: Pluck, by: -1}, {set: accused Dilys}]

  - name: Miss Rao
    aliases: [rao, curator, perpetua, spectacles, glasses]
    home: The Museum
    description: The curator wears two pairs of spectacles and is looking for a third. She has the shining, hunted look of someone about to tell you a fact.
    narrator: Exact, eager and given to footnotes. Knows objects and history, and has no idea what living people get up to.
    pictures: assets/rao.svg
    greetings: “A visitor! Don’t move, I’ll get the book. Have you brought anything for me to identify?”
    shrug: “After my period, I’m afraid. Nearly everything is.”
    topics:
      - name: the ghost
        phrases: [ghost, monk, osric, brother osric, portrait, snoring]
        text: >-
          “Brother Osric. Slept through the Wars of the Roses. He’s supposed to snore in the tower, and the
          curious thing is that there’s no record of anyone hearing him for five hundred years,
          and since August there have been thirty. Sometimes he seems to be snoring in three parts.”
        effects: [{set: heard of the ghost}, {unlock_codex: Brother Osric}]
      - name: the bell
        phrases: [dorcas, tongue, clapper, theft, last night]
        text: >-
          “Cast in 1486. At close quarters she can stop a watch. In 1911 a pigeon was in the tower
          when they rang, and it walked everywhere afterwards.”
      - name: the charter
        phrases: [wording, word, loophole, tolls]
        when: read the charter
        text: >-
          “You noticed! It never says *bell*. It says the tongue must be heard. It doesn’t say what
          the tongue has to hit. I wrote a paper on it, and the postman said it was very long.”
      - name: the leather thing
        phrases: *leather
        when: [{has: Clapper Muffle}, not knows the muffle]
        text: >-
          Both pairs of spectacles come down. “Oh, that’s a muffle. You buckle it on a clapper to
          make the bell quieter. It would baffle most people, but any ringer would know it as he’d
          know his own sock.” She turns it over. “Home-made, and this week. Now why would a thief
          try *that* first?”
        effects: [{identify: Clapper Muffle}, {unlock_codex: Clapper Muffle}, {set: knows the muffle}]
      - name: the feather
        phrases: [feather, white feather]
        when: {has: White Feather}
        text: “Not a gull. Feel the edge, it’s been made not to be heard. Whoever dropped this works nights.”
    actions:
      - name: Accuse Miss Rao
        phrases: [accuse her, you did it]
        suggested: false
        text: “Oh, I’d *love* it,” she says. “But I should have labelled it by now.”

  - name: Mr Fitch
    aliases: [fitch, lemuel, captain, tower captain, man]
    home: The Churchyard
    description: >-
      Tower Captain for fifty-one years. He is six feet four and folded at the top like an umbrella,
      with a black suit, beautifully polished shoes and a sticking plaster on three of his fingers.
    variants:
      - when: Fitch told all
        text: He looks ten years younger and rather crumpled. There is a bit of fluff on his lapel, and he is leaving it there.
    narrator: Formal, mournful and devoted to rules, which he cites by number. He concedes nothing beyond what you are told he has conceded.
    pictures: assets/fitch.svg
    greetings:
      - {when: Fitch told all, text: "“They have had their lunch,” he tells you, out of the side of his mouth."}
      - {when: Fitch confessed, text: He stands as though waiting for a bus to prison.}
      - “A black day,” says Mr Fitch. “Kindly keep to the path.”
    shrug: “The Rules are silent on that, and so am I.”
    topics:
      - name: the tower key
        phrases: [key, tower, belfry, door, going up]
        when: {not: {has: Tower Key}}
        text: >-
          He parts with it slowly, and adds a tuft of striped wool. “Rule 4: visitors shall be
          issued with a charm. You may inspect the belfry. There is nothing above the belfry. I
          mention it to save you the trouble.”
        effects: [{give: Tower Key}, {give: Sally Tuft}]
      - name: last night
        phrases: [alibi, where he was, night, yesterday, sister, this morning, mainland]
        when: not Fitch confessed
        text: >-
          “I spent the night at my sister’s, on the mainland. I walked back over the Wade at seven
          this morning, ascended the tower, and made the discovery.” He says it very well, like a
          man who has been over it.
        effects: [{set: heard the alibi}, {unlock_codex: What Mr Fitch Said}]
      - name: the theft
        phrases: [bell, dorcas, tongue, clapper, thief, who did it, suspects, what happened]
        when: not Fitch confessed
        text: >-
          “A gang, I expect. From Away. I should not trouble Mrs Okoro or Mr Scoular, who are
          blameless.” He is very firm about that. “It may well be returned. In about a month.”
      - name: his fingers
        phrases: [fingers, plasters, plaster, hands, hand]
        when: not Fitch confessed
        text: “Roses,” says Mr Fitch. There are no roses on Pennywade. “Cheese-grater,” he says.
      - name: the leather thing
        phrases: *leather
        when: [{has: Clapper Muffle}, not Fitch denied the muffle]
        text: He looks at a point just above it. “I have never seen such an article in my life, and could not begin to guess its purpose.”
        effects: [{set: Fitch denied the muffle}, {unlock_codex: Never Seen One}]
      - name: birds
        phrases: [owls, owl, owlets, nest, rule 9, rules, ghost, snoring, mice, feather, loft, diary]
        when: {any: [[heard of the ghost, not Fitch confessed], [met the owls, not Fitch confessed]]}
        text: >-
          “There are no birds in my tower. There is a Rule. Any noise is a monk.” He has gone grey,
          and you can see that he will stick to it for as long as he has a story left to stand on.
      - name: the owls
        phrases: [owl, owlets, birds, nest, rule 9, why did you do it, why did you take it, why take the tongue, reason, tongue, snoring, mice, loft, diary]
        when: [met the owls, Fitch confessed, not Fitch told all]
        text: |-
          You say that the smallest one snored at you. His face goes, all at once, like a sandcastle.

          “That is Treble. The others are Tenor and Bob. I went up to put them out, I had the bucket with me, and she looked at me and fell over.” He finds a handkerchief. “Fifty-one years I have been a terror about birds. I wrote a *pamphlet*. How could I go to Mrs Crake and ask her to risk the charter for three owls? It seemed simpler to turn to crime.”
        effects:
          - {set: Fitch told all}
          - {reveal_lore: The whole story}
          - {change: Pluck, to: 3}
          - {open: Settle the Calling-In}
      - name: why he did it
        phrases: [why did you do it, why did you take it, reason, motive, tongue, clapper, where it is]
        when: [Fitch confessed, not met the owls]
        text: “I was overcome by a desire for scrap iron,” says Mr Fitch. He is not getting any better at it. High above you, something snores.
        effects: {set: heard of the ghost}
      - name: where the tongue is
        phrases: [tongue, clapper, hiding place, where it is]
        when: [Fitch told all, not found the tongue]
        text: “Behind the ivy on the Strand there is a door. I put it where nobody would dare to look. Mrs Crake believes that she has three marrows.”
        effects: [{set: found the door}, {set: counted the marrows}]
      - name: what to do now
        phrases: [what to do, plan, calling in, tonight, charter, buoy]
        when: Fitch told all
        text: >-
          “If she rings, it will deafen them. If she does not, we lose the charter. I have never
          cared to read the thing, it is not numbered. If only the island had some other bell, a
          long way from the tower.”
    actions:
      - name: Accuse Mr Fitch
        phrases: [accuse him, accuse fitch, accuse the captain, you did it, i think you did it, you stole the tongue, you are lying]
        when: [{visited: The Belfry}, not accused Fitch]
        otherwise: “Rule 29,” says Mr Fitch. “Accusations shall be made once, after inspecting the belfry, and then supported by evidence.”
        text: >-
          He draws himself up, which takes some time. “I have given a full account of myself. If
          you can show that I have told an untruth, I shall be surprised. If you can show two, I
          shall be obliged to confess. Rule 30.”
        effects: [{set: accused Fitch}, {open: Catch Mr Fitch out twice}]
      # The player picks the evidence. Two of these are proof, and two only look like it.
      - name: Challenge him about the tide
        phrases: [mention the tide, ask about the tide, tell him about the tide, the wade was under water, the tide was in, confront him with the tide, confront him about the tide, point out the tide]
        when: [accused Fitch, heard the alibi, read the tides, not caught on the tide]
        otherwise: >-
          {if caught on the tide: You have made that point, and it only works once. | Not now.}
          {if not heard the alibi: You have not heard his story.} {if not read the tides: You would need the facts.}
          {if not accused Fitch: Nobody has accused him of anything.}
        text: >-
          At seven this morning, you say, the Wade was under six feet of water. Mr Fitch looks down
          at his beautiful dry shoes. “Seventy-four years, and I had never told a lie,” he says. “I
          did not know that one had to look things up.”
        effects: {set: caught on the tide}
      - name: Challenge him about the muffle
        phrases: [mention the muffle, any ringer would know a muffle, any ringer would know what a muffle is, show him the muffle, confront him with the muffle, confront him about the muffle, confront him about the leather thing, tell him about the muffle, point out the muffle]
        when: [accused Fitch, Fitch denied the muffle, knows the muffle, not caught on the muffle]
        text: >-
          Fifty-one years a ringer, you say, and he has never seen a muffle? And such a badly made
          one. “It is *double-stitched*,” says Mr Fitch hotly, and then shuts his eyes.
        effects: {set: caught on the muffle}
      - name: Challenge him about the flour
        phrases: [mention the flour, confront him with the flour]
        when: [accused Fitch, saw the flour, not Fitch confessed]
        once: true
        text: “I have never claimed not to have met flour.” A sheep looks at you pityingly.
        effects: {change: Pluck, by: -1}
      - name: Challenge him about the saddle
        phrases: [mention the saddle, mention the tricycle, confront him with the saddle]
        when: [accused Fitch, saw the saddle, not Fitch confessed]
        once: true
        text: “I am tall. So is Mr Scoular. It is suggestive, I grant you, but it is not an untruth.”

  - name: Tam Scoular
    aliases: [tam, scoular, ferryman]
    home: The Strand
    description: The ferryman is the size of a wardrobe and about as talkative. He could carry a bell’s tongue behind his ear. He has a heavy cold.
    narrator: Shy, gentle and sneezing. Uses five words where others use fifty. Plainly embarrassed about something.
    pictures: assets/tam.svg
    greetings:
      - {when: Tam told, text: "“Did a width,” he says quietly. “Did I say?”"}
      - “Aye,” says Tam, and sneezes.
    shrug: Tam thinks about it for some time. “No,” he says.
    topics:
      - name: last night
        phrases: [alibi, where he was, night, yesterday, theft, tongue, bell, cold, wet, key]
        when: not Tam told
        text: “In bed,” says Tam. “All night. Dry.” He moves a little, so as to stand between you and the washing line.
        effects: {set: heard Tam was out}
      - name: the ferry
        phrases: [passengers, boat, crossing, ride, fitch, mainland]
        text: “Not been out since yesterday dinner. Nobody over, nobody back.”
      - name: the water wings
        phrases: [wings, swim, swimming, washing, costume, washing line, towel, pool]
        when: [saw the water wings, not Tam told]
        check: {skill: Natter, difficulty: Moderate}
        text: >-
          It comes out slowly, like a cork. Twenty years a ferryman, and he can’t swim. He has been
          learning in the rock pool, at night. You ask how it is going, and he is so grateful that
          he tells you the rest.
        effects: {set: Tam told}
        failure: “They’re for a dog,” says Tam wretchedly. He wants to tell somebody. Ask again, more gently.
      - name: his swimming
        phrases: [swim, water wings, wings, pool, lessons]
        when: Tam told
        text: “Can do the arms,” says Tam. “Can do the legs. Hoping to introduce them.”
      - name: what he saw
        phrases: [last night, tricycle, rider, thief, night, ivy]
        when: Tam told
        text: “Long thin body on a tricycle. Stuck an arm out, turned left, went into the ivy.” He points again.
      - name: the leather thing
        phrases: *leather
        when: {has: Clapper Muffle, identified: false}
        text: “Knee-pad,” says Tam. “For a donkey.”
    actions:
      - name: Accuse Tam
        phrases: [accuse him, accuse the ferryman, accuse tam scoular, you did it, you stole the tongue]
        when: [{visited: The Belfry}, not Fitch confessed, not accused Tam]
        otherwise: Tam looks at you sorrowfully until you stop.
        text: >-
          Tam considers it. Then he picks up the ferry’s anchor with one finger, and holds it out.
          “What would I want with a tricycle?” he says. You have no answer, and your ears go hot.
        effects: [{change: Pluck, by: -1}, {set: accused Tam}]

# ---------------------------------------------------------------- Things

items:
  - name: Holed Stone
    aliases: [stone, pebble, hagstone]
    description: A grey pebble on a pin, with a hole worn through it. Things look more like themselves through the hole.
    rarity: Common
    slots: Buttonhole
    bonuses: {Notice: 1} # Always.
    secret: true
    text: The commonest of the island’s [[Charms]]. The sea takes about four hundred years over each, so do not lose it.

  - name: Pie-Bird Brooch
    aliases: [brooch, bird, china bird, pie bird]
    description: A china blackbird with its beak wide open. People see it and find that theirs is too.
    rarity: Uncommon
    slots: Buttonhole
    bonuses: {Natter: 2}
    secret: true
    text: One of the island’s [[Charms]]. It spent thirty years letting the steam out of pies, and works on the same principle.

  - name: Sally Tuft
    aliases: [tuft, wool, sally]
    description: Red, white and blue wool from the grip of an old bell rope. It knows its way round a tower.
    rarity: Uncommon
    slots: Buttonhole
    bonuses: # At a place, and everywhere inside it.
      - {skill: Knack, amount: 2, place: The Churchyard}
      - {skill: Notice, amount: 1, place: The Churchyard}
    secret: true
    text: The woolly part of a bell rope is the sally. Worn-out ones from [[Great Dorcas]] are cut up for [[Charms]].

  - name: Sea-Glass Bead
    aliases: [glass, sea glass, bead]
    description: A green lozenge from some ship’s starboard lamp. It seems to have kept a little of the light.
    rarity: Rare
    slots: Buttonhole
    bonuses: # In a situation. A model judges it; with no model, `when` does.
      - skill: Notice
        amount: 3
        situation: in the dark
        when: {any: [{at: The Loft}, {time: dark}]}
    secret: true
    text: The luckiest of [[Charms]], because it cannot be given, only found.

  - name: Wade Bun
    aliases: [bun, buns]
    description: Saffron, currants and a crust of salt. Eat one before a roll of the dice, or just eat one.
    uses: 1
    use_text: It is gone in four bites, and you feel that people are basically all right.
    effects: {stat: Pluck, amount: 1, timing: used}
    text: Made to last exactly the length of [[The Wade]], at a steady walk.

  - name: Tower Key
    aliases: [key]
    description: As long as your hand. Its label says RETURN TO L. FITCH, and so does the label’s label.
    secret: true
    bound: true # It cannot be dropped, so the tower cannot be lost.

  - name: Clapper Muffle
    unidentified_name: Odd Leather Thing
    unidentified_description: A padded leather cup, the size of half a grapefruit, with two straps and very neat stitches. Somebody on the island must know what it is.
    aliases: [leather thing, leather, leather cup, thing]
    description: A leather pad that buckles on to a bell’s clapper to soften the stroke. Newly made, and any ringer would know it at a glance.
    narrator: Only Miss Rao will name it. Until she has, let everyone else guess wrongly.
    bound: true
    text: Before taking the tongue, somebody tried to make [[Great Dorcas]] *quieter*. That is not how people behave who want a thing, or who hate it.

  - name: White Feather
    aliases: [feather]
    description: White, with a smudge of gold, and so soft at the edge that it makes no sound when you wave it.
    secret: true

  - name: Iron Tongue
    aliases: [tongue, clapper, tongue of dorcas]
    description: Three feet of black iron with a ball on the end, in a flour sack. It is like carrying a sleeping child who is made of anchor.
    rarity: Legendary
    bound: true
    secret: true
    text: The voice of [[Great Dorcas]], and the only part of her that [[The Charter]] mentions.

# ---------------------------------------------------------------- What happens by itself

rules:
  - name: The muffle turns up
    trigger: find
    item: Clapper Muffle
    effects: [{set: found the muffle}, {move: Clapper Muffle, to: player}, {open: Put a name to the leather thing}]
  - name: The feather turns up
    trigger: find
    item: White Feather
    text: It was caught in a crack, and the crack goes round four sides of a square. There is a hatch up there.
    effects: [{move: White Feather, to: player}, {set: found the hatch}]
  - name: The sea glass turns up
    trigger: find
    item: Sea-Glass Bead
    text: Somebody long ago has drilled it for a buttonhole.
    effects: {move: Sea-Glass Bead, to: player}
  - name: The tongue turns up
    trigger: find
    item: Iron Tongue
    text: >-
      Under the fourth blanket, in a flour sack, with a hot-water bottle against the damp, lies the
      tongue of Great Dorcas. You get it up into your arms on the second try.
    effects: [{set: found the tongue}, {move: Iron Tongue, to: player}, {open: Settle the Calling-In}]
  - name: The scene of the crime
    trigger: enter
    place: The Belfry
    effects: [{open: Work out who took it}, {open: Work out why}]
  - name: Tam’s evidence
    when: Tam told
    text: >-
      “Two o’clock. I was floating. Tricycle came along the sand, somebody long and thin on it.
      Nobody for a mile, and they stuck out an arm to turn left.” He points. “Into the ivy.”
    effects: [{unlock_codex: What Tam Saw}, {reveal_lore: Tam’s lessons}]
  - name: The confession
    when: [caught on the tide, caught on the muffle]
    text: >-
      “That is two,” says Mr Fitch. He takes off his hat. “I removed the tongue. I shall resign in
      the morning. But I will not tell you where it is, and I will not tell you why.” His eyes go,
      just once, to the very top of the tower.
    effects: [{set: Fitch confessed}, {reveal_lore: The culprit}]
  - name: Dusk is postponed
    trigger: time
    at: "18:00"
    text: A whistle blows on the quay. Mrs Crake has ruled that, whatever the sky may be doing, it is not dusk until she says so.

objectives:
  - name: Find the tongue
    description: Three feet of iron has gone from the bell, and it is wanted by dusk.
    starts_open: true
    complete_when: found the tongue
    hints: # The first that holds is given, so the latest stage comes first.
      - {when: counted the marrows, text: "Mrs Crake has three marrows in the walled garden, behind the Strand. Count the blankets."}
      - {when: {visited: The Walled Garden}, text: "Read the slate in the garden, and then count."}
      - {when: found the door, text: Go through the green door on the Strand.}
      - {when: Tam told, text: Lift the ivy on the Strand.}
      - {when: saw the water wings, text: Ask Tam about the water wings. Keep at it.}
      - {when: [saw the saddle, {visited: The Belfry}], text: "Sand in the tyres means the Strand. Tam was there last night, and his washing may tell you why."}
      - {when: {visited: The Belfry}, text: The thief needed wheels. There are some in Fore Street.}
      - {when: {has: Tower Key}, text: "You have the key. Go up from the churchyard, and look at everything."}
      - {when: briefed, text: "Go up Fore Street to the churchyard, and ask Mr Fitch about the tower key."}
      - Ask Mrs Crake about the theft.
  - name: Work out who took it
    description: Dilys Okoro, Tam Scoular and Mr Fitch have keys. Hear each one’s story, and check it.
    complete_when: Fitch confessed
    hints:
      - {when: not heard the alibi, text: "Ask all three about last night, even the one who was away."}
      - {when: not read the tides, text: One story depends on the Wade. There is a board about that on the quay.}
      - {when: not accused Fitch, text: "Who says he walked over the Wade at seven, and how deep was it then? Go and accuse him."}
      - You have the right man. Now catch him out twice.
  - name: Catch Mr Fitch out twice
    description: >-
      He will confess if you can show that two things he has told you are untrue.
      {if caught on the tide: The tide was one.} {if caught on the muffle: The muffle was one.}
    complete_when: Fitch confessed
    hints:
      - {when: not heard the alibi, text: Ask him about last night.}
      - {when: not read the tides, text: Read the tide board on the quay.}
      - {when: not caught on the tide, text: Challenge him about the tide.}
      - {when: not found the muffle, text: Something has slipped behind the chest in the belfry.}
      - {when: not Fitch denied the muffle, text: Ask him about the leather thing.}
      - {when: not knows the muffle, text: Ask Miss Rao at the museum about the leather thing.}
      - Challenge him about the muffle.
  - name: Put a name to the leather thing
    description: It was behind the chest in the belfry. It is worth hearing what everybody makes of it.
    complete_when: knows the muffle
    hints: Miss Rao at the museum lives for this sort of question.
  - name: Work out why
    description: Nobody steals a clapper for the sake of having one.
    complete_when: Fitch told all
    hints:
      - {when: [met the owls, Fitch confessed], text: Ask Mr Fitch about the owls.}
      - {when: met the owls, text: "You know what the thief was protecting. Get a confession, and then mention the owls."}
      - {when: found the hatch, text: Go up from the belfry and peer into the tea chest. Sea glass helps in the dark.}
      - {when: heard of the ghost, text: "Ghosts do not snore in three parts. Listen in the belfry, or search the rafters."}
      - Ask Miss Rao about the ghost.
  - name: Settle the Calling-In
    description: Once she has the tongue, Mrs Crake can have it hung and rung. There is a happier ending for those who know who took it, and why.
    hints:
      # While none of these holds, the hint comes from an older objective.
      - {when: [found the tongue, {not: {has: Tower Key}}], text: "You could show Mrs Crake the tongue now. To learn who took it and why, ask Mr Fitch about the tower key."}
      - {when: [found the tongue, {not: {visited: The Belfry}}], text: "Go up from the churchyard, and see where the tongue was taken from."}
      - {when: [Fitch told all, not found the door], text: Ask Mr Fitch where the tongue is.}
      - {when: [Fitch told all, found the tongue, not read the charter], text: Read the charter in the museum. What exactly has to be heard?}
      - {when: [Fitch told all, found the tongue], text: "The charter asks only for the tongue, and the buoy on the Strand has a bell with none. Hang it there."}

endings:
  - name: Heard Across the Water
    picture: assets/strand-feast.svg
    text: |-
      At dusk two hundred people carry the table down to the Strand. Miss Rao reads out the charter, with footnotes. Mr Fitch, who has told everybody everything and had his resignation used to light the lanterns, takes hold of the rope.

      The buoy has a voice like a cheerful bucket. It goes out over the water a hundred times, and one by one the boats put their lamps up and turn for home.

      The sponge stays up. Nobody has seen it before, and some of the older people ask where the biscuit is. Tam wades out to meet the first boat, and then, in front of everyone, swims four strokes.

      Rule 9 is amended by one word, and now reads “NO BIRDS DISTURBED.” You are on your second slice when something white slides off the top of the tower and over the feast, without any sound at all.

      “That’s Dorcas,” says Mr Fitch. “I named the mother Dorcas.” He blows his nose. “She has never been known to make a noise.”
  - name: Ninety-Nine Short
    picture: assets/quay-night.svg
    text: |-
      The tongue is hung by six. At dusk Mrs Crake takes the rope herself, since nobody can find Mr Fitch, and Great Dorcas speaks once. Slates hum. Far down the hill, a sponge sits down.

      “STOP!” cries the top of the tower.

      He comes down all sixty-four steps with cobwebs on his suit and his hat held in both hands. In the hat are three owlets, very cross. He had been lying over them with his coat on his head. It all comes out then, rather loudly, as he cannot hear himself.

      Miss Rao rules that one stroke counts. The boats come in, the owlets are put back, and by Tuesday their mother has forgiven the tower. Everybody says that you did very well, and you did. But walking back over the Wade with a slab of flat cake, you keep thinking that there must have been a gentler way.
  - name: Brother Osric Takes the Blame
    picture: assets/street-night.svg
    text: |-
      Mrs Crake looks at you for a long time. She looks up the hill, where Mr Fitch is going into the tower with a small tin. Then she writes *Act of Monk*, and rules it off.

      At dusk the whole island lines the quay and shouts “BONG”, a hundred times. The boats come in to see what is the matter. The county, on being told that the tongue of Dorcas was heard across the water, does not think to ask about Dorcas Scoular, aged six, who was at the front.

      In October the snoring stops, and the clapper is found back in its place, greased. A card reaches you at Christmas, unsigned, in block capitals. It says ALL THREE FLEW.

# ---------------------------------------------------------------- For the narrator

lore:
  - name: Pennywade
    keys: [island, Wade, mainland, causeway, tide]
    text: Pennywade has two hundred people and five surnames. Anywhere else is called Away. The Wade, its causeway, is covered twice a day; there is otherwise only Tam’s ferry.
  - name: The Calling-In
    keys: [Calling-In, feast, dusk, charter]
    text: Great Dorcas is rung on one evening a year, a hundred strokes, to call the boats home to a feast. It keeps the island free of tolls. Mrs Crake will postpone dusk for as long as necessary.
  - name: The ghost
    keys: [ghost, Osric, snoring, monk]
    text: Islanders put the snoring in the tower down to Brother Osric, a medieval monk, and are rather proud of him. Do not explain it, and never show a ghost.
  - name: Island manners
    keys: [neighbours, islanders, charm, buttonhole]
    text: Islanders wear one charm in the buttonhole, never two. They are incurably curious and would die rather than be seen to be.
  # The narrator is told these only once an effect has revealed them.
  - name: Tam’s lessons
    secret: true
    keys: [Tam, swim, pool]
    text: Tam cannot swim and practises in the rock pool by night. That is his whole secret. He is shyly proud of having managed a width.
  - name: The nest
    secret: true
    always: true
    text: The snoring is three barn owlets in the loft, a yard above the bell. Ringing it would deafen them, and they cannot be moved for good until they fly. The islanders do not know.
  - name: The culprit
    secret: true
    always: true
    text: Mr Fitch has admitted to the player that he took the tongue, and is wretched about the lying. He volunteers neither his reason nor the hiding place.
  - name: The whole story
    secret: true
    always: true
    text: Mr Fitch has now explained. He wrote the rule against birds, then found the owlets and loved them. He calls them Treble, Tenor and Bob. Let the player find the way out of his fix.

# ---------------------------------------------------------------- For the player

codex:
  - name: Pennywade
    type: Place
    picture: assets/quay.svg
    summary: An island for twelve hours a day.
    text: |-
      Two hundred people, eleven boats and one hill, joined to the rest of England by [[The Wade]] when the sea is not using it. The chief exports are herring and people who want a quieter life than this.

      It pays no tolls to anybody, thanks to [[The Calling-In]].
  - name: The Wade
    type: Place
    summary: A mile of sand, sometimes.
    text: The causeway to [[Pennywade]]. The monks charged a penny to be shown the way across, and twopence to be shown the way back. The day’s times are chalked up on the quay by [[Mrs Crake]].
  - name: Great Dorcas
    type: Lore
    aliases: [Dorcas]
    picture: assets/belfry.svg
    summary: The bell. A ton and a half, in the key of roughly F.
    text: She is rung only at [[The Calling-In]], because once a year is as much as the crockery will stand. Her clapper is called her tongue. [[Mr Fitch]] has the care of her.
  - name: The Calling-In
    type: Custom
    picture: assets/quay-night.svg
    summary: A hundred strokes at dusk, and then supper.
    text: On the last day of the herring, the boats of [[Pennywade]] stand out to sea until [[Great Dorcas]] calls them home. Nobody may lift a fork until the last is tied up. The fleet has been known to row.
  - name: Charms
    type: Custom
    secret: true
    summary: One in the buttonhole, never two.
    text: |-
      Every islander wears a charm, and none of them believes in it. Only the one in your buttonhole helps with a roll, so change it to suit the job.

      There are four to be had. The [[Holed Stone]] is good everywhere and the [[Sally Tuft]] about the tower. One more is given for a kindness, and the last has to be found.
  - name: Mrs Crake
    type: Person
    picture: assets/crake.svg
    summary: Harbourmaster. In the chair.
    text: Bunty Crake has run [[The Calling-In]] for twenty-two years, and once sent back a high tide for being early. She has no hobbies, she says, with soil under her nails.
  - name: Mr Fitch
    type: Person
    picture: assets/fitch.svg
    summary: Tower Captain, and author of the Rules.
    text: Lemuel Fitch has rung [[Great Dorcas]] fifty-one times and never been late, wrong or seen in shirtsleeves. His pamphlet, *The Pigeon Menace*, is in its third printing.
  - name: Dilys Okoro
    type: Person
    picture: assets/dilys.svg
    summary: Baker, and sworn enemy of the bell.
    text: Came for a weekend twenty years ago and missed the tide. Inventor of the [[Wade Bun]]. Her tea restores Pluck, and there is usually something on the saucer.
  - name: Tam Scoular
    type: Person
    picture: assets/tam.svg
    summary: Ferryman.
    text: Rows people over when [[The Wade]] is covered. He has never lost a passenger, and keeps remarkably close to the shallows.
  - name: Miss Rao
    type: Person
    picture: assets/rao.svg
    summary: Curator. Will identify anything.
    text: Perpetua Rao is writing the history of [[Pennywade]], and after nine years has got as far as the rocks.
  - name: Brother Osric
    type: Lore
    secret: true
    found_by_lore: The ghost # Listed as soon as the story mentions one of that entry’s keys.
    summary: The island’s ghost. A heavy sleeper.
    text: First ringer of [[Great Dorcas]]. He was silent for five centuries, and has been heard snoring in the tower since August.

  # The clues are the player’s notebook. `<<` copies the fields marked `&clue` into each.
  - <<: &clue {type: Clue, secret: true, announce: true}
    name: Three Keys
    summary: The tower was locked, and three people can open it.
    text: "[[Dilys Okoro]] hates the bell. [[Tam Scoular]] is hiding something. [[Mr Fitch]] was on the mainland, and raised the alarm at half past seven."
  - <<: *clue
    name: Today’s Tides
    summary: Under water from four this morning until ten.
    text: Between those hours [[The Wade]] was up to six feet deep.
  - <<: *clue
    name: What Mr Fitch Said
    summary: At his sister’s all night.
    text: "[[Mr Fitch]] says that he walked back over [[The Wade]] at seven this morning."
  - <<: *clue
    name: What Dilys Heard
    summary: A tricycle bell, at two in the morning.
    text: "[[Dilys Okoro]] was alone with forty eggs. Somebody rang at the corner, with nobody there to warn."
  - <<: *clue
    name: What Tam Saw
    summary: A long, thin rider who signals.
    text: "[[Tam Scoular]] was learning to swim. At two, the tricycle crossed the Strand and turned left into the ivy."
  - <<: *clue
    name: The Borrowed Tricycle
    summary: Saddle up, sand in the tyres, ivy in the spokes.
    text: It belongs to [[Dilys Okoro]]. Whoever rode it last had very long legs, and paid fourpence.
  - <<: *clue
    name: Three Wheels
    summary: They came light and left heavy.
    text: The tracks at the tower door keep off the grass, as the sign asks.
  - <<: *clue
    name: A Tidy Thief
    summary: The nut was greased and put back.
    text: Whoever unbolted the tongue of [[Great Dorcas]] knew how, and means it to go back one day.
  - <<: *clue
    name: Flour on the Floor
    summary: The tongue left in a bakery sack.
    text: The sack belongs to [[Dilys Okoro]]. That is not quite the same as her having carried it.
  - <<: *clue
    name: Never Seen One
    summary: Mr Fitch cannot guess what the leather thing is for.
    text: Everybody else at least has a try. [[Mr Fitch]] would not even look at it.
  - <<: *clue
    name: A Tin of Mice
    summary: Collected daily since August.
    text: "[[Mr Fitch]] empties the bakery’s traps, and would like fatter ones."
  - <<: *clue
    name: Rule 9
    summary: NO BIRDS.
    text: Any nest in the tower is to be put out on the day it is found, by order of [[Mr Fitch]].
  - <<: *clue
    name: The Charter
    summary: “The tongue of Dorcas be heard across the water.”
    text: Once a year, or [[Pennywade]] pays tolls. That is the whole of it, and every word counts.
  - <<: *clue
    name: The Gannet Buoy
    summary: A bell with no clapper, facing the sea.
    text: It lies on the Strand, about as far from the tower as it is possible to get.
  - <<: *clue
    name: Barn Owls
    picture: assets/loft-owls.svg
    summary: Three owlets, a yard above the bell.
    text: Young barn owls beg for food with a noise exactly like snoring, which is hard on the reputation of [[Brother Osric]]. They hunt by ear. A hundred strokes of [[Great Dorcas]] would put an end to that.
  - <<: *clue
    name: The Diary
    summary: “Still far too loud.”
    text: Somebody has been meaning to enforce [[Rule 9]] since August, and has named the [[Barn Owls]] after bells.
