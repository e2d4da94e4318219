title: Pip and the Lighthouse
stats: [{name: Bravery, start: 3, min: 0, max: 5}]
slots: [Body]
bodies: [{name: Child, slots: {Body: 1}}]
items: [Bucket, Spade, {name: Shell, description: Pink inside.}, {name: Life Jacket, slots: Body}, {name: Ice Cream, uses: 1}, Kite, Sardine, {name: Teddy}]
player_items: [Teddy, Ice Cream, Kite]
objectives: [{name: Light the big lamp, description: The boats cannot find their way home., starts_open: yes, hints: Go up the stairs.}]
locations:
  - name: Beach
    description: Golden sand, a rock pool and little waves. A seagull is watching.
    exits: [{to: Lighthouse, direction: north}, {to: Jetty, direction: east}]
    items: [Bucket, Spade, Shell]
    features: {sand: Warm., rock pool: A crab lives here., waves: Splashy., seagull: It wants your ice cream.}
    actions:
      - {name: Build a sandcastle, text: Four towers!}
      - {name: Paddle in the sea, text: Cold toes!}
      - {name: Fly the kite, text: Up it goes.}
      - {name: Shoo the seagull, text: It flaps off.}
      - {name: Hold the shell to your ear, text: You hear the sea.}
  - name: Jetty
    description: Wet planks and a fishing rod.
    items: [Life Jacket, Sardine]
    features: {fishing rod: Bent., boats: Far away.}
    actions: [{name: Go fishing, text: You catch a boot.}, {name: Wave to the boats, text: Somebody waves back.}]
  - name: Lighthouse
    indoors: yes
    description: Stairs go round and round.
    exits: [{to: Lamp Room, direction: up}]
  - name: Lamp Room
    indoors: yes
    description: The big lamp is dark, and the windows are dirty. There is a red button and a foghorn.
    features: {big lamp: As tall as you., windows: Salty., red button: DO PRESS., foghorn: Loud.}
    actions:
      - {name: Press the red button, text: The lamp shines!, effects: {set: lit}}
      - {name: Wash the windows, text: Squeak.}
      - {name: Sound the foghorn, text: HONK.}
entities:
  - name: Seal
    role: creature
    home: Jetty
    description: She is tangled in a net.
    actions:
      - {name: Free the seal, text: You cut the net., effects: {set: freed}}
      - {name: Feed the seal, when: {has: Sardine}, text: Gulp., effects: {take: Sardine}}
  - name: Grandpa Olly
    home: Lighthouse
    description: The keeper, fast asleep in his chair.
    greetings: Zzz.
    shrug: Eh?
    topics: [{name: the storm, text: It blew the lamp out.}, {name: pirates, text: I met one once.}]
    actions: [{name: Wake Grandpa Olly, text: He jumps., effects: {set: awake}}, {name: Ask for a story, text: Once upon a tide.}]
