title: Station Abyss
stats: [{name: Air, start: 82, min: 0, max: 100}, {name: Battery, start: 43, min: 0, max: 100}, {name: Depth, start: 900}]
slots: [Body]
bodies: [{name: Human, slots: {Body: 1}}]
items: [{name: Diving Suit, slots: Body}, Wrench, {name: Fuse}, {name: Sample Jar}, {name: Logbook, description: Something knocked again.}, {name: Painkillers, uses: 2}, Glow Stick, {name: Locker, holds: in, state: closed, fixed: yes}, Crowbar]
player_items: [Painkillers, Sample Jar, Glow Stick]
objectives: [{name: Stop the flooding, starts_open: yes, hints: The pump room.}]
endings: [{name: Surfaced, text: Daylight.}]
locations:
  - name: Control Room
    indoors: yes
    description: Red light. The sonar sweeps, and a periscope hangs from the ceiling.
    exits: [{to: Pump Room, direction: down}, {to: Laboratory, direction: east}, {to: Moon Pool, direction: south}]
    items: [Logbook]
    features: {sonar: One contact., periscope: Greasy., radio: Static., ballast lever: Emergency use only., alarm: Very loud.}
    actions:
      - {name: Ping the sonar, text: Something large.}
      - {name: Raise the periscope, text: Black water.}
      - {name: Contact the surface, text: Nobody answers the radio.}
      - {name: Blow the ballast, text: The deck tilts., effects: {end: Surfaced}}
      - {name: Mute the alarm, text: Better.}
  - name: Pump Room
    indoors: yes
    description: Knee-deep water. A bolt is spraying on the bulkhead, and the pump is dead.
    items: [Wrench, {item: Locker, contents: [Fuse, Crowbar]}]
    features: {pump: Its fuse has blown., bolt: Loose., hatch: Open., gauge: In the red.}
    actions:
      - {name: Tighten the bolt, when: {has: Wrench}, otherwise: You need a tool., text: The spray stops.}
      - {name: Replace the fuse, when: {has: Fuse}, otherwise: You have none., text: Click., effects: {take: Fuse}}
      - {name: Start the pump, text: It coughs.}
      - {name: Seal the hatch, text: You spin the wheel.}
  - name: Laboratory
    indoors: yes
    description: A tank, a microscope and a centrifuge.
    features: {tank: Something pale swims in it., microscope: A slide is ready.}
    actions: [{name: Collect a sample, text: You dip the jar in the tank.}, {name: Tap on the tank, text: It taps back.}]
  - {name: Moon Pool, indoors: yes, description: A square of black water., items: [Diving Suit], actions: [{name: Dive into the water, text: Cold.}]}
entities:
  - name: Dr Okafor
    home: Laboratory
    description: A marine biologist. Her arm is bleeding.
    greetings: You're alive.
    shrug: I don't know.
    topics: [{name: the creature, text: It came from the trench.}, {name: her research, text: Vents.}, {name: rescue, text: Two days at best.}]
    actions: [{name: Bandage her arm, text: She winces.}, {name: Warn her about the flood, text: She goes pale.}]
