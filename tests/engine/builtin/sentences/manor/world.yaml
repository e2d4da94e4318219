title: Death at Quince Lodge
clock: {start: "19:30"}
stats: [{name: Composure, start: 8, min: 0, max: 10}, {name: Suspicion, start: 2, min: 0, max: 5}]
slots: [Hands]
bodies: [{name: Human, slots: {Hands: 1}}]
items:
  - {name: Magnifying Glass, description: Brass-rimmed.}
  - {name: Kid Gloves, slots: Hands}
  - {name: Notebook}
  - {name: Brass Key}
  - {name: Telegram, description: COME AT ONCE STOP.}
  - {name: Writing Box, holds: in, state: locked, key: Brass Key, fixed: yes}
  - {name: Hatbox, holds: in, state: closed}
  - {name: Mantelpiece, holds: on, fixed: yes}
  - {name: Oil Lamp, light: yes, state: unlit}
  - {name: Cufflink}
  - {name: Last Testament, description: Everything to the nephew.}
  - {name: Humbug, uses: 1}
  - {name: Feather}
player_items: [Magnifying Glass, Kid Gloves, Notebook, {item: Humbug, quantity: 3}]
objectives: [{name: Find out who poisoned the Colonel, starts_open: yes, hints: Talk to the staff.}]
endings: [{name: An Arrest, text: The cuffs click.}]
locations:
  - name: Entrance Hall
    indoors: yes
    description: A stuffed bear guards the stairs. A grandfather clock has stopped at nine.
    exits: [{to: Library, direction: west}, {to: Kitchen, direction: north}, {to: Rose Garden, direction: south}]
    items: [Telegram, {item: Hatbox, contents: [Feather]}, Oil Lamp]
    features: {stuffed bear: Moth-eaten., grandfather clock: The pendulum hangs still., gong: Burmese., portrait: The Colonel as a young man.}
    actions:
      - {name: Wind the clock, text: It begins to tick.}
      - {name: Strike the gong, text: The house shudders.}
      - {name: Telephone Scotland Yard, text: The line is dead.}
  - name: Library
    indoors: yes
    description: The Colonel is slumped over his desk, beside a decanter. Ashes lie in the grate.
    items: [{item: Writing Box, contents: [Last Testament]}, Mantelpiece, Brass Key, {item: Cufflink, concealment: undiscovered, placement: under the rug}]
    features: {Colonel: Quite dead., decanter: Port., grate: Cold., rug: Persian., bookshelves: Military history., curtains: Drawn tight.}
    actions:
      - {name: Sniff the decanter, text: Bitter almonds., effects: {set: almonds}}
      - {name: Dust for fingerprints, text: One clear thumb., effects: {set: thumb}}
      - {name: Check the Colonel's pulse, text: None.}
      - {name: Draw back the curtains, text: The latch is broken.}
      - {name: Pull the red book, suggested: no, text: A panel opens., effects: {set: panel}}
  - name: Kitchen
    indoors: yes
    description: Copper pans and a black range.
    features: {range: Hot., kettle: Full., pantry: Jars and tins.}
    actions: [{name: Make a pot of tea, text: It helps.}]
  - name: Rose Garden
    description: Wet gravel, a sundial and a freshly turned flower bed.
    features: {sundial: No use at night., flower bed: Somebody has been digging., footprints: Size ten.}
    actions:
      - {name: Dig in the flower bed, text: An empty bottle., effects: {set: bottle}}
      - {name: Follow the footprints, text: They end at the wall.}
entities:
  - name: Mr Crake
    home: Entrance Hall
    description: The butler, a long grey man.
    greetings: Inspector.
    shrug: I could not say.
    topics:
      - {name: his alibi, text: I was polishing the silver all evening.}
      - {name: the Colonel, text: A hard master.}
      - {name: the will, text: It was changed on Monday.}
      - {name: the guests, text: Only the nephew came to dinner.}
    actions: [{name: Accuse Mr Crake, text: He sighs., effects: {end: An Arrest}}]
  - name: Mrs Dimmock
    home: Kitchen
    description: The cook. She has been crying.
    greetings: Oh, sir.
    shrug: I'm sure I don't know.
    topics: [{name: dinner, text: Mutton and a trifle.}, {name: the argument, text: They were shouting about money.}, {name: rat poison, text: The tin is gone.}]
    actions: [{name: Comfort Mrs Dimmock, text: She blows her nose., effects: {set: comforted}}]
