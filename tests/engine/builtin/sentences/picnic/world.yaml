title: Badger's Birthday
stats: [{name: Gold Stars, start: 2}]
slots: [Head, Feet]
bodies: [{name: Rabbit, slots: {Head: 1, Feet: 1}}]
items:
  - {name: Basket}
  - {name: Party Hat, slots: Head}
  - {name: Wellies, slots: Feet, description: Yellow rubber boots.}
  - {name: Red Balloon}
  - {name: Carrot, uses: 1, use_text: Crunch.}
  - {name: Honey Pot}
  - {name: Strawberry}
  - {name: Ball}
player_items: [Carrot, Red Balloon]
objectives:
  - {name: Cheer up Badger, description: He wants honey and a balloon and a song., starts_open: yes, hints: The bees have honey.}
endings: [{name: Party Time, text: Hooray!}]
locations:
  - name: Burrow
    indoors: yes
    description: Your cosy home, with a bed and a toy box.
    exits: [{to: Meadow, direction: out}]
    items: [Basket, Party Hat, Wellies, {item: Ball, concealment: undiscovered, placement: under the bed}]
    features: {bed: Unmade., toy box: Full of blocks., mirror: A rabbit looks back.}
    actions:
      - {name: Bounce on the bed, text: Boing!}
      - {name: Brush your teeth, once: yes, text: Both of them.}
      - {name: Tidy up the toys, once: yes, text: You put them all away in the box., effects: {change: Gold Stars, by: 1}}
  - name: Meadow
    description: Daisies, a big puddle and an apple tree with a swing.
    exits: [Duck Pond, Badger's House]
    items: [Honey Pot, {item: Strawberry, quantity: 4}]
    features: {daisies: White and yellow., puddle: Muddy., apple tree: Tall., swing: A plank on ropes., butterfly: Blue.}
    actions:
      - {name: Jump in the puddle, text: Splash!}
      - {name: Make a daisy chain, text: You thread them together.}
      - {name: Have a go on the swing, text: Whee!}
      - {name: Chase the butterfly, text: It gets away.}
      - {name: Climb the apple tree, text: You can see the pond.}
  - name: Duck Pond
    description: Lily pads and a little boat.
    features: {boat: It has two oars., lily pads: Green plates., stones: Flat ones.}
    actions:
      - {name: Row the boat, text: Round and round.}
      - {name: Skim a stone, text: Three hops!}
  - name: Badger's House
    indoors: yes
    description: A cake with candles sits on the table.
    features: {cake: Chocolate., candles: Seven.}
    actions:
      - {name: Blow out the candles, text: Puff!, effects: {end: Party Time}}
entities:
  - name: Mrs Waddle
    home: Duck Pond
    description: A plump white duck in a bonnet.
    greetings: Quack, dear.
    shrug: Quack?
    topics: [{name: her ducklings, text: All five are napping.}, {name: the party, text: At three.}]
    actions: [{name: Invite Mrs Waddle to the party, text: She would love to., effects: {set: invited}}]
  - name: Badger
    home: Badger's House
    description: He is sniffling into a hanky.
    greetings: Sniff.
    shrug: Sniff, sniff.
    topics: [{name: why he is sad, text: Everyone forgot.}]
    actions:
      - {name: Give Badger a hug, text: He squeezes back.}
      - {name: Sing Happy Birthday, text: He joins in., effects: {set: sung}}
      - {name: Tell Badger a joke, text: He snorts.}
      - {name: Give Badger the balloon, when: {has: Red Balloon}, text: He ties it to his chair., effects: [{take: Red Balloon}, {set: balloon}]}
      - {name: Give Badger the honey, when: {has: Honey Pot}, text: His favourite., effects: [{take: Honey Pot}, {set: honey}]}
