title: The Empty House
stats: [{name: Sanity, start: 9, min: 0, max: 10}]
slots: [Neck]
bodies: [{name: Human, slots: {Neck: 1}}]
items: [Matches, {name: Crucifix, slots: Neck}, {name: Diary, description: He walks at night.}, Porcelain Doll, {name: Silver Key}, {name: Chocolate Bar, uses: 1}, Camera, Poker]
player_items: [Matches, Chocolate Bar, Camera]
objectives: [{name: Lay the ghost to rest, starts_open: yes, hints: Go to the nursery.}]
endings: [{name: Ashes, text: It all goes up.}]
locations:
  - name: Front Hall
    indoors: yes
    description: Dust sheets, a cracked mirror and a ringing telephone.
    exits: [{to: Parlour, direction: west}, {to: Nursery, direction: up}, {to: Cellar, direction: down}]
    items: [Crucifix]
    features: {mirror: You look tired., telephone: It is not plugged in., dust sheets: Grey shapes., doormat: Mouldy.}
    actions: [{name: Answer the telephone, text: Breathing.}, {name: Pull off the dust sheets, text: Just chairs.}]
  - name: Parlour
    indoors: yes
    description: A cold fireplace, a gramophone and a spirit board.
    items: [Poker, Diary, {item: Silver Key, concealment: undiscovered, placement: under the sofa}]
    features: {fireplace: Laid ready., gramophone: A waltz., spirit board: The pointer trembles., sofa: Horsehair.}
    actions: [{name: Light the fire, text: It roars.}, {name: Play the gramophone, text: It crackles.}, {name: Hold a seance, text: The pointer spells a name.}]
  - name: Nursery
    indoors: yes
    description: A rocking horse and a music box.
    items: [Porcelain Doll]
    features: {rocking horse: Moving., music box: Painted., wardrobe: Ajar.}
    actions: [{name: Wind the music box, text: Tinkle.}, {name: Hide in the wardrobe, text: Mothballs.}]
  - name: Cellar
    indoors: yes
    description: A boiler, a can of paraffin and a bricked-up arch.
    features: {boiler: Dead., bricks: New mortar.}
    actions: [{name: Knock down the bricks, text: Bones.}, {name: Burn the house down, text: Whoomph., effects: {end: Ashes}}]
entities:
  - name: Ghost
    home: Nursery
    description: A little girl in a nightdress.
    greetings: Will you play?
    shrug: She flickers.
    topics: [{name: her mother, text: She never came back.}, {name: what she wants, text: My doll.}, {name: the cellar, text: It is cold there.}]
    actions: [{name: Read her a bedtime story, text: She yawns.}, {name: Give her the doll, when: {has: Porcelain Doll}, text: She smiles., effects: {take: Porcelain Doll}}]
