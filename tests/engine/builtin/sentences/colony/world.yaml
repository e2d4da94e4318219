title: Red Dust
dice: {system: d20}
combat: {health: Health}
stats: [{name: Health, start: 18, min: 0, max: 20}, {name: Oxygen, start: 66, min: 0, max: 100}, {name: Radiation, start: 12}]
slots: [Hand, Body]
bodies: [{name: Human, slots: {Hand: 1, Body: 1}}]
items: [{name: Pressure Suit, slots: Body}, {name: Rock Hammer, slots: Hand, damage: 1d4}, Duct Tape, {name: Protein Bar, uses: 1}, {name: Air Filter}, {name: Blue Crystal}, {name: Mission Log, description: Sol 40. The digging stopped.}, {name: First Aid Kit, uses: 2}, Seed Packet]
player_items: [Rock Hammer, Protein Bar, First Aid Kit]
objectives: [{name: Restore contact with Earth, description: The dish is out of line., starts_open: yes, hints: Go to the ridge.}]
locations:
  - name: Habitat
    indoors: yes
    description: Bunks, a galley and a wheezing air scrubber.
    exits: [{to: Greenhouse, direction: east}, {to: Landing Field, direction: out}]
    items: [Pressure Suit, Duct Tape, Mission Log, Air Filter]
    features: {air scrubber: Its filter is clogged., treadmill: Dusty., monitor: Storm warning.}
    actions:
      - {name: Change the filter, when: {has: Air Filter}, otherwise: You need a new one., text: It purrs., effects: {take: Air Filter}}
      - {name: Run on the treadmill, text: Five kilometres.}
      - {name: Record a message for home, text: You keep it cheerful.}
  - name: Greenhouse
    indoors: yes
    description: Potato plants under a dome with a hairline crack.
    items: [{item: Seed Packet, concealment: undiscovered, placement: under the bench}]
    features: {potatoes: Wilting., dome: It hisses., bench: Pots., thermostat: Too low.}
    actions: [{name: Harvest the potatoes, text: Nine.}, {name: Patch the crack, text: The hiss stops.}, {name: Turn up the heat, text: Fans start.}]
  - name: Landing Field
    description: Solar panels under dust, and the rover.
    exits: [{to: Ridge, direction: north}, {to: Lava Tube, direction: down}]
    features: {solar panels: Caked., rover: Six flat wheels., flag: Bleached.}
    actions: [{name: Clean the solar panels, text: They shine.}, {name: Recharge the rover, text: Forty percent.}, {name: Take a soil sample, text: Rust.}]
  - {name: Ridge, description: The dish points at nothing., features: {dish: Bent by the wind.}, actions: [{name: Point the dish at Earth, text: A carrier tone.}, {name: Photograph the sunset, text: It is blue.}]}
  - {name: Lava Tube, items: [Blue Crystal], creatures: [Rock Crawler]}
entities:
  - name: Commander Reyes
    home: Habitat
    description: She has not slept in days.
    greetings: Report.
    shrug: Later.
    topics: [{name: the storm, text: Six hours out.}, {name: supplies, text: Thirty days of food.}, {name: the missing geologist, text: He went into the tube.}]
    actions: [{name: Volunteer to go outside, text: She nods.}, {name: Tell her to get some sleep, text: She laughs.}]
  - {name: Rock Crawler, role: creature, attitude: attacks, stats: {Health: 40}, fighter: {damage: "1"}}
