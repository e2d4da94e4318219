id: adoption-day
title: Adoption Day
intro: It is your first morning as a volunteer at Paws End animal shelter. The doors open at ten, the dogs are hungry, and a kitten called Biscuit is missing.
clock: {start: "08:00"}
dice: {system: 2d6, skills: [Patience, Observation], search: Observation}
stats:
  - {name: Energy, start: 7, min: 0, max: 10}
  - {name: Patience, start: 3}
  - {name: Observation, start: 2}
  - {name: Pounds, start: 16, min: 0}
currencies: [{name: Pounds, stat: Pounds}]
items:
  - {name: Phone, description: Eleven per cent battery.}
  - {name: Name badge, slots: Chest, description: HELLO I AM NEW.}
  - {name: Clipboard, description: "Feed dogs. Bath Duke. Find Biscuit!!"}
  - {name: Rubber gloves, slots: Hands, description: Yellow and elbow-length.}
  - {name: Cupboard, holds: in, fixed: yes, state: closed, description: It has a child lock that no longer works.}
  - {name: Kibble, description: A sack of dry dog food.}
  - {name: Towel, description: Thin and hairy.}
  - {name: Tennis ball, description: Damp.}
  - {name: Tuna, value: 2, description: A small ring-pull tin.}
  - {name: Tea, value: 1, uses: 1, description: In a paper cup., effects: {stat: Energy, amount: 1, timing: used}}
  - {name: Flapjack, value: 2, uses: 1, description: Mostly syrup., effects: {stat: Energy, amount: 2, timing: used}}
  - {name: Tiny collar, description: "Blue, with a bell. It says BISCUIT."}
player_items: [Phone, Name badge]
entities:
  - name: Priya
    home: Reception
    description: The manager, with a pen in her hair and a ferret in her hood.
    topics:
      - {name: Biscuit, text: "“Ginger, nine weeks old. He likes warm places and tuna.”"}
      - {name: the chores, text: "“Feed the dogs, bath Duke, and it's all on the clipboard.”"}
      - {name: the ferret, text: "“That's Kevin. He's not up for adoption.”"}
  - name: Mrs Dobbs
    home: Exercise Yard
    description: She runs the fundraising stall from a folding chair.
    wares: [Tea, Flapjack, Tuna]
    topics:
      - {name: the raffle, text: "“Drawn at three. First prize is a ham.”"}
      - {name: the kitten, text: "“I heard mewing from the utility room, dear.”"}
  - name: Callum
    home: Kennels
    description: A vet student with a plaster on every finger.
    topics:
      - {name: Duke, text: "“Soft as butter. He rolled in something, though.”"}
      - {name: the dog food, text: "“Cupboard in the utility room.”"}
locations:
  - name: Reception
    indoors: true
    description: A desk with a visitors' book, and a noticeboard full of hopeful faces. The desk telephone is ringing.
    features:
      - {name: noticeboard, description: Photographs of forty animals who need homes.}
      - {name: desk, description: Mostly chewed.}
    items: [Clipboard]
    exits: [{to: Kennels, direction: north}, {to: Utility Room, direction: east}, {to: Cattery, direction: west}]
    actions:
      - {name: Answer the telephone, once: yes, text: A man wants to know if you take llamas.}
      - {name: Sign the visitors' book, once: yes, text: You are now officially here.}
  - name: Kennels
    indoors: true
    description: Twelve dogs bark over twelve empty bowls. Duke, a filthy Great Dane, sits beside a tin tub. A puddle is spreading over the floor, and a mop leans by the yard door.
    features:
      - {name: bowls, description: Licked to a shine.}
      - {name: tub, description: Full of warm suds.}
    items: [Tennis ball]
    exits: [{to: Exercise Yard, direction: north}]
    actions:
      - {name: Feed the dogs, when: {has: Kibble}, otherwise: You have no food for them., text: Silence falls., effects: [{take: Kibble}, {complete: Give the dogs breakfast}]}
      - {name: Bathe Duke, text: He turns out to be white., effects: {change: Energy, by: -2}}
      - {name: Mop the floor, text: You decide not to wonder what it was., effects: {change: Energy, by: -1}}
  - name: Cattery
    indoors: true
    description: Cats watch you from carpeted shelves. A fat tabby lies in a heap of blankets, and the litter trays need attention.
    features:
      - {name: blankets, description: Donated and much kneaded.}
      - {name: empty cage, description: The latch has been jiggled from inside.}
    items:
      - {item: Tiny collar, concealment: undiscovered, placement: under the blankets, clue: Something jingles in the blankets.}
    actions:
      - {name: Stroke the tabby, text: She purrs like a fridge., effects: {change: Energy, by: 1}}
      - {name: Clean the litter trays, text: A cat at once uses one.}
  - name: Utility Room
    indoors: true
    description: A tumble dryer rumbles beside the boiler. Two small eyes shine in the gap behind it.
    features:
      - {name: tumble dryer, description: Warm and furry with lint.}
      - {name: boiler, description: Older than the building.}
    items: [Rubber gloves, {item: Cupboard, contents: [Kibble, Towel]}]
    actions:
      - {name: Coax the kitten out, when: {has: Tuna}, otherwise: He wants a better offer., text: Biscuit follows his nose into your hands., effects: [{take: Tuna}, {complete: Find Biscuit}]}
  - name: Exercise Yard
    description: Balding grass, a charity stall, and a banner lying on the ground under two empty hooks.
    features:
      - {name: banner, description: TAKE ME HOME TODAY.}
    actions:
      - {name: Hang the banner, once: yes, text: It is nearly straight.}
objectives:
  - {name: Give the dogs breakfast, starts_open: true, hints: The kibble is in the utility room cupboard.}
  - {name: Find Biscuit, starts_open: true, hints: Tuna from the stall might tempt him out from behind the dryer.}
endings:
  - {name: Doors Open, when: [{objective: Give the dogs breakfast}, {objective: Find Biscuit}, {at: Reception}], text: The first family is already on the step.}
