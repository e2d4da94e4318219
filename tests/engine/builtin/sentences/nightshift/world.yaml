title: Night Shift
clock: {start: "22:00"}
stats:
  - {name: Stress, start: 3, min: 0, max: 10}
  - {name: Score, start: 15}
slots: [Torso, Lanyard]
bodies: [{name: Human, slots: {Torso: 1, Lanyard: 1}}]
currencies: [{name: Dollars, coins: {Dollar: 1}}]
items:
  - Dollar
  - {name: Flashlight, description: Heavy and black., use_text: A thin beam.}
  - {name: ID Badge, slots: Lanyard, description: The photo is not flattering.}
  - {name: Raincoat, slots: Torso}
  - {name: Sticky Note, description: "It says: back up the ledger."}
  - {name: USB Stick, description: A red thumb drive.}
  - {name: Stapler}
  - {name: Sandwich, uses: 1, value: 4, use_text: Tuna.}
  - {name: Coffee, uses: 1, value: 2, use_text: Bitter.}
  - {name: Screwdriver}
  - {name: Photograph, description: Two men on a boat.}
player_items: [ID Badge, Raincoat, Sandwich, {item: Dollar, quantity: 12}]
objectives:
  - {name: Copy the ledger, description: You need a drive and the password., starts_open: yes, hints: Try the office.}
endings: [{name: Evacuated, text: Everybody out.}]
locations:
  - name: Lobby
    indoors: yes
    description: Marble, a front desk and a dying fern.
    exits: [{to: Break Room, direction: east}, {to: Office, direction: up}, {to: Basement, direction: down}]
    items: [Flashlight]
    features: {front desk: Tidy., fern: Brown at the tips., visitor log: The last name is smudged., fire alarm: Red.}
    actions:
      - {name: Sign the visitor log, once: yes, text: You scrawl your name.}
      - {name: Water the fern, text: It perks up.}
      - {name: Pull the fire alarm, text: Bells., effects: {end: Evacuated}}
  - name: Break Room
    indoors: yes
    description: A fridge hums beside a vending machine. A television is on mute.
    features: {fridge: Somebody's yoghurt., vending machine: A bag of crisps is stuck., television: The news., sofa: Sagging.}
    actions:
      - {name: Shake the vending machine, text: You rattle it. Nothing drops.}
      - {name: Turn off the television, once: yes, text: Quiet at last.}
      - {name: Take a nap on the sofa, text: Ten good minutes., effects: {change: Stress, by: -1}}
  - name: Office
    indoors: yes
    description: One computer is still on. There is a filing cabinet, a phone and a window.
    items: [Sticky Note, USB Stick, Stapler, {item: Photograph, concealment: undiscovered, placement: in the filing cabinet}]
    features: {computer: A login screen., filing cabinet: Four drawers., phone: A light blinks., window: Rain., painting: A yacht.}
    actions:
      - {name: Log in to the computer, once: yes, text: You type the password., effects: {set: logged in}}
      - {name: Copy the files, when: [logged in, {has: USB Stick}], otherwise: You need to be logged in and have a drive., text: The bar fills., effects: {set: copied}}
      - {name: Listen to the voicemail, text: "“Shred it all,” says a man on the phone."}
      - {name: Call the police, text: You are put on hold.}
      - {name: Straighten the painting, suggested: no, text: There is a safe behind it., effects: {set: safe seen}}
  - name: Basement
    indoors: yes
    description: Pipes drip over a fuse box and a vent.
    items: [Screwdriver]
    features: {fuse box: One breaker has tripped., vent: Four screws., pipes: Rusty., valve: A red wheel.}
    actions:
      - {name: Reset the breaker, once: yes, text: You flip it and the lights come on.}
      - {name: Unscrew the vent, when: {has: Screwdriver}, otherwise: You need a tool., text: The cover comes off., effects: {set: vent open}}
      - {name: Close the valve, once: yes, text: The dripping stops.}
entities:
  - name: Marcus Bell
    home: Lobby
    description: The security guard, a tired man in a cap.
    greetings: Working late?
    shrug: Above my pay grade.
    topics:
      - {name: the cameras, text: Broken since May.}
      - {name: the boss, text: Left in a hurry.}
      - {name: the power cut, text: Try the basement.}
    actions:
      - {name: Show your badge, text: He nods., effects: {set: cleared}}
      - {name: Tell him your sister is ill, text: He softens., effects: {set: pitied}}
  - name: Priya
    home: Break Room
    description: The cleaner, a young woman with headphones.
    greetings: Oh! Hi.
    shrug: No idea.
    wares: [Coffee]
    topics: [{name: the password, text: His boat's name.}, {name: strange noises, text: From downstairs.}]
    actions: [{name: Help Priya mop the floor, text: It goes quicker with two.}]
