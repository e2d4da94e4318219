id: night-train-to-trieste
title: Night Train to Trieste
intro: It is 1931, and you are a courier on the night sleeper. The frontier is at dawn, and your passport has gone from your coat.
clock: {start: "22:30"}
dice: {system: 2d6, skills: [Charm, Wits], search: Wits}
stats:
  - {name: Composure, start: 6, min: 0, max: 9}
  - {name: Charm, start: 2}
  - {name: Wits, start: 3}
  - {name: Francs, start: 37, min: 0}
currencies: [{name: Francs, stat: Francs}]
items:
  - {name: Ticket, description: "Paris to Trieste, berth seven."}
  - {name: Pocket watch, value: 20, description: "Silver, and four minutes slow."}
  - {name: Overcoat, slots: Body, description: "Grey wool, with a slit in the lining."}
  - {name: Newspaper, description: The front page warns of a pickpocket on the international trains.}
  - {name: Valise, holds: in, state: closed, description: Your own battered leather case.}
  - {name: Sealed letter, description: It is addressed to the consul at Trieste.}
  - {name: Spectacles, description: "Gold-rimmed, with very thick lenses."}
  - {name: Coffee, value: 2, uses: 1, description: Black and scalding., effects: {stat: Composure, amount: 1, timing: used}}
  - {name: Brandy, value: 6, uses: 1, description: A small glass., effects: {stat: Composure, amount: 2, timing: used}}
  - {name: Ham sandwich, value: 3, uses: 1, description: Curling at the corners., effects: {stat: Composure, amount: 1, timing: used}}
  - {name: Kid glove, description: "A man's yellow glove, smelling of violets."}
  - {name: Passport, description: "Yours, with the unflattering photograph."}
player_items: [Ticket, Pocket watch]
entities:
  - name: Conductor Blaise
    aliases: [conductor]
    home: Corridor
    description: A stout man in a brown uniform, counting bed linen.
    topics:
      - {name: the passport, text: "“No papers, no Italy, monsieur. Did anyone brush against you?”"}
      - {name: the frontier, text: "“Ten past six. The officers board at once.”"}
      - {name: the other passengers, text: "“A countess, two nuns, and a conjuror who keeps visiting his trunk.”"}
  - name: Countess Orlova
    aliases: [countess]
    home: Dining Car
    description: An old lady in furs, squinting at a pack of cards.
    topics:
      - {name: the conjuror, text: "“He wears yellow gloves, and he stands far too close.”"}
      - {name: her spectacles, text: "“I had them in the corridor, and now the world is soup.”"}
  - name: Emil
    aliases: [waiter]
    home: Dining Car
    description: The waiter, who never spills a drop.
    wares: [Coffee, Brandy, Ham sandwich]
    buys_at: 50
    topics:
      - {name: the baggage car, text: "“At the rear. It is meant to be locked, and never is.”"}
locations:
  - name: Your Compartment
    indoors: true
    description: A narrow berth, a washbasin and a window black with night. A brass bell push is set beside the door.
    features:
      - {name: berth, aliases: [bed], description: The blanket is tucked in like a drum skin.}
      - {name: washbasin, aliases: [basin], description: It folds out of the wall.}
      - {name: window, description: Snow and telegraph poles go by.}
    items: [Overcoat, Newspaper, {item: Valise, contents: [Sealed letter]}]
    exits: [{to: Corridor, direction: east}]
    actions:
      - {name: Ring for the attendant, text: "A bell sounds far off. Nobody comes."}
      - {name: Wash your face, text: The cold water steadies you., effects: {change: Composure, by: 1}}
  - name: Corridor
    indoors: true
    description: A swaying strip of red carpet. A timetable hangs beside the emergency cord.
    features:
      - {name: timetable, description: "Lausanne 01:15, frontier 06:10."}
      - {name: emergency cord, description: Penalty for improper use is ten francs.}
    items: [Spectacles]
    exits: [{to: Dining Car, direction: north}, {to: Baggage Car, direction: south}]
    actions:
      - {name: Pull the emergency cord, text: "The brakes scream, and Blaise fines you.", effects: {change: Francs, by: -10}}
      - {name: Listen at the doors, text: "Snoring, a rosary, and in number nine the coo of a dove."}
  - name: Dining Car
    indoors: true
    description: Pink lampshades tremble over white cloths. A gramophone stands at the end of the bar.
    features:
      - {name: gramophone, description: A tango record is waiting on it.}
    exits: []
    actions:
      - {name: Play cards with the Countess, check: {skill: Wits, difficulty: Moderate}, text: You win five francs., effects: {change: Francs, by: 5}, failure: She beats you half blind.}
      - {name: Wind the gramophone, text: A tango wobbles into life.}
  - name: Baggage Car
    indoors: true
    description: Mailbags slump against a conjuror's trunk painted with stars. A door at the far end gives on to the rear platform.
    features:
      - {name: mailbags, description: Canvas and lead seals.}
      - {name: trunk, description: THE GREAT ZANDINI. It is strapped and padlocked.}
    items:
      - {item: Kid glove, concealment: undiscovered, placement: behind the mailbags, clue: Something yellow shows among the mailbags.}
    exits: [{to: Rear Platform, direction: south}]
    actions:
      - {name: Force the trunk, once: yes, text: The hasp gives. Your passport lies on a heap of silk scarves., effects: [{give: Passport}, {complete: Recover your passport}]}
  - name: Rear Platform
    description: An iron rail, a red tail lamp, and the track unreeling into the snow.
    features:
      - {name: tail lamp, description: It stains the snow red.}
    actions:
      - {name: Signal the police post, when: {has: Passport}, otherwise: You have no proof yet., text: You swing the lamp and a whistle answers., effects: {end: Papers in Order}}
objectives:
  - {name: Recover your passport, starts_open: true, hints: The conjuror keeps visiting his trunk in the baggage car.}
endings:
  - {name: Papers in Order, text: Zandini leaves the train in handcuffs.}
