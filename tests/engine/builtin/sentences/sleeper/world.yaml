title: The Night Train to Varna
clock: {start: "23:10"}
stats: [{name: Nerves, start: 4, min: 0, max: 10}]
slots: [Body]
bodies: [{name: Human, slots: {Body: 1}}]
currencies: [{name: Francs, coins: {Franc: 1}}]
items: [Franc, Ticket, Passport, {name: Overcoat, slots: Body}, {name: Newspaper, description: A diplomat is missing.}, {name: Brandy, uses: 1, value: 4}, {name: Omelette, uses: 1, value: 6}, Hairpin, {name: Envelope, description: Sealed with green wax.}, Cigarette Case]
player_items: [Ticket, Passport, {item: Franc, quantity: 35}]
objectives: [{name: Find the courier, description: She wears a green scarf., starts_open: yes, hints: Try the dining car.}]
endings: [{name: Stopped Short, text: Sparks fly.}]
locations:
  - name: Compartment
    indoors: yes
    description: Two bunks, a luggage rack and a rattling window. The emergency cord hangs by the door.
    exits: [{to: Corridor, direction: out}]
    items: [Overcoat, Newspaper, {item: Envelope, concealment: undiscovered, placement: under the pillow}]
    features: {bunk: Narrow., pillow: Lumpy., window: Black fields., emergency cord: Penalty 100 francs., reading lamp: Off.}
    actions:
      - {name: Open the window, text: Cold air and soot.}
      - {name: Pull the emergency cord, text: The brakes scream., effects: {end: Stopped Short}}
      - {name: Lie down on the bunk, text: You doze.}
      - {name: Switch on the reading lamp, text: A yellow circle.}
  - name: Corridor
    indoors: yes
    description: It sways. Voices come from compartment seven.
    exits: [{to: Dining Car, direction: north}, {to: Baggage Van, direction: south}]
    items: [Hairpin]
    features: {door: Number seven.}
    actions: [{name: Listen at the door, text: Two men arguing.}, {name: Knock on the door, text: Silence.}]
  - {name: Dining Car, indoors: yes, description: White cloths and pink lamps., items: [Cigarette Case], features: {menu: Omelette or nothing.}, actions: [{name: Take a seat, text: The cutlery trembles.}]}
  - name: Baggage Van
    indoors: yes
    description: Trunks, mail sacks and a crate with air holes.
    features: {crate: Something breathes., mail sacks: Tied., trunks: Labelled.}
    actions: [{name: Prise open the crate, text: A goat.}, {name: Sort through the mail, text: Bills.}]
entities:
  - name: Conductor
    home: Corridor
    description: A stout man with a moustache.
    greetings: Good evening.
    shrug: I cannot say.
    topics: [{name: the next stop, text: Sofia at four.}, {name: the other passengers, text: A quiet lot.}, {name: the delay, text: Snow.}]
    actions: [{name: Show your ticket, text: Clip.}, {name: Complain about the noise, text: He shrugs.}]
  - name: Waiter
    home: Dining Car
    greetings: Monsieur.
    shrug: Pardon?
    wares: [Brandy, Omelette]
  - name: Countess Irina
    home: Dining Car
    description: An elegant woman in a green scarf.
    greetings: Do I know you?
    shrug: How dull.
    topics: [{name: her scarf, text: A gift.}, {name: her destination, text: The sea.}]
    actions: [{name: Introduce yourself, text: She offers two fingers.}, {name: Light her cigarette, text: She smiles.}]
