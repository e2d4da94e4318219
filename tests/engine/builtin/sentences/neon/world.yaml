title: Neon Debt
stats: [{name: Heat, start: 2, min: 0, max: 6}, {name: Street Cred, start: 8}]
slots: [Face, Body]
bodies: [{name: Human, slots: {Face: 1, Body: 1}}]
currencies: [{name: Yen, coins: {Yen: 1}}]
items: [Yen, {name: Mirror Shades, slots: Face}, {name: Lab Coat, slots: Body}, {name: Noodles, uses: 1, value: 5}, {name: Data Chip, description: Encrypted.}, Keycard, {name: Stim Patch, uses: 1}, Umbrella, {name: Burner Phone}, Wire Cutters]
player_items: [Mirror Shades, Stim Patch, Keycard, Burner Phone, {item: Yen, quantity: 60}]
objectives: [{name: Steal the prototype, description: It is in the vault on the ninth floor., starts_open: yes, hints: Get past reception.}]
locations:
  - name: Back Alley
    description: Rain, a dumpster and a fire escape. A security camera pans to and fro.
    exits: [{to: Noodle Bar, direction: south}, {to: Reception, direction: north}]
    items: [Umbrella, {item: Wire Cutters, concealment: undiscovered, placement: in the dumpster}]
    features: {dumpster: It reeks., fire escape: Out of reach., security camera: A red eye., graffiti: WAKE UP.}
    actions:
      - {name: Disable the camera, once: yes, text: You pull its cable.}
      - {name: Call your fixer, text: She says to hurry.}
      - {name: Spray your tag on the wall, text: Pink.}
  - {name: Noodle Bar, indoors: yes, description: Steam and a flickering screen., features: {screen: The news.}, actions: [{name: Watch the news, text: Your face is on it.}]}
  - name: Reception
    indoors: yes
    description: White marble, a turnstile and an elevator.
    exits: [{to: Server Room, direction: up}]
    features: {turnstile: It has a card reader., elevator: Chrome.}
    actions: [{name: Use the keycard on the turnstile, when: {has: Keycard}, text: Green., effects: {set: through}}]
  - name: Server Room
    indoors: yes
    description: Racks hum round a terminal. A laser grid guards the vault.
    items: [Data Chip, Lab Coat]
    features: {terminal: Logged out., racks: Blinking., laser grid: Tight., air duct: Narrow.}
    actions:
      - {name: Hack the terminal, text: You are in., effects: {set: hacked}}
      - {name: Erase the security logs, text: Gone.}
      - {name: Crawl into the air duct, text: It goes nowhere.}
      - {name: Cut the power, text: The lasers die.}
entities:
  - name: Old Chen
    home: Noodle Bar
    description: The owner, wiping a bowl.
    greetings: Sit.
    shrug: Eat.
    wares: [Noodles]
    topics: [{name: the corporation, text: They own the rain.}, {name: a way in, text: The front door.}, {name: your debt, text: Forty thousand.}]
  - name: Receptionist
    home: Reception
    description: A polite android.
    greetings: Welcome.
    shrug: I cannot help with that.
    topics: [{name: the ninth floor, text: Restricted.}]
    actions:
      - {name: Pretend to be a technician, text: It believes you.}
      - {name: Flirt with the receptionist, text: It does not compute.}
      - {name: Make an appointment, text: Tuesday.}
