title: Relay Nine
dice: {system: d20}
combat: {health: Vitality}
stats:
  - {name: Vitality, start: 28, min: 0, max: 30}
  - {name: Oxygen, start: 74, min: 0, max: 100}
  - {name: Hull Integrity, start: 61, min: 0, max: 100}
slots: [Head, Grip]
bodies: [{name: Human, slots: {Head: 1, Grip: 1}}]
currencies: [{name: Credits, coins: {Credit: 1}}]
items:
  - Credit
  - {name: Helmet, slots: Head, description: The visor is scratched.}
  - {name: Plasma Pistol, slots: Grip, damage: 1d6}
  - {name: Power Cell, description: A fat blue battery., value: 20}
  - {name: Medkit, uses: 1, value: 15, use_text: You patch yourself up.}
  - {name: Datapad, description: The captain's last entry is about the reactor.}
  - {name: Welding Torch, value: 30}
  - {name: Ration Bar, uses: 1, value: 2}
  - {name: Keycard}
player_items: [Plasma Pistol, Medkit, {item: Credit, quantity: 55}]
objectives:
  - {name: Restore power, description: The reactor needs a fresh cell., starts_open: yes, hints: Look in the cargo hold.}
endings: [{name: Adrift, text: The station dwindles.}]
locations:
  - name: Docking Bay
    indoors: yes
    description: Frost on the airlock. An escape pod waits in its cradle.
    exits: [{to: Bridge, direction: fore}, {to: Engineering, direction: aft}, {to: Cargo Hold, direction: down}]
    items: [Helmet]
    features: {airlock: Sealed., escape pod: Room for one., viewport: Stars.}
    actions:
      - {name: Launch the escape pod, text: Bolts fire., effects: {end: Adrift}}
      - {name: Wipe the frost from the viewport, text: A ship hangs outside.}
  - name: Bridge
    indoors: yes
    description: Dead screens, one live console, and the captain's chair.
    items: [Datapad, {item: Keycard, concealment: undiscovered, placement: under the chair}]
    features: {console: Amber text., chair: Still warm., antenna controls: Two dials.}
    actions:
      - {name: Send a distress call, text: You broadcast a mayday on every band.}
      - {name: Scan for life signs, text: "Two: you, and something below."}
      - {name: Realign the antenna, once: yes, text: The static clears.}
      - {name: Sit in the captain's chair, text: It suits you.}
  - name: Engineering
    indoors: yes
    description: The reactor is dark. Coolant leaks from a cracked pipe.
    features: {reactor: An empty socket., pipe: Split along the seam., lever: Marked PURGE.}
    actions:
      - {name: Install the power cell, when: {has: Power Cell}, otherwise: You have no cell., text: You slot it into the reactor., effects: [{take: Power Cell}, {set: powered}]}
      - {name: Repair the pipe, once: yes, text: You seal the leak., effects: {set: sealed}}
      - {name: Pull the lever, text: Steam everywhere.}
  - name: Cargo Hold
    indoors: yes
    description: Crates in webbing.
    exits: [{to: Maintenance Shaft, direction: in}]
    items: [Power Cell, {item: Ration Bar, quantity: 3}]
    features: {crates: Stencilled FRAGILE.}
  - name: Maintenance Shaft
    creatures: [Security Drone]
entities:
  - name: ORLA
    home: Bridge
    description: The ship's computer, a calm voice and a blue hologram.
    greetings: Welcome aboard.
    shrug: No data.
    topics:
      - {name: the crew, text: They left in the shuttle.}
      - {name: the accident, text: A surge at 0400.}
      - {name: the captain, text: She stayed behind.}
  - name: Tek
    home: Engineering
    description: A dented repair robot.
    greetings: Bleep.
    shrug: Bloop.
    wares: [Welding Torch]
    topics: [{name: the reactor, text: Needs a cell.}]
    actions: [{name: Reboot Tek, text: Its eyes go dark and bright again.}]
  - {name: Security Drone, role: creature, attitude: attacks, stats: {Vitality: 40}, fighter: {damage: "1"}}
