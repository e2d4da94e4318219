title: First Term at Wychwood
stats: [{name: Magic, start: 11, min: 0, max: 12}, {name: House Points, start: 45}]
slots: [Body, Hand]
bodies: [{name: Pupil, slots: {Body: 1, Hand: 1}}]
items: [{name: Wand, slots: Hand}, {name: School Robe, slots: Body}, {name: Essay}, {name: Timetable, description: Potions at nine.}, Newt's Eye, {name: Toffee, uses: 1}, {name: Library Book}, {name: Silver Feather}, Quill]
player_items: [Wand, Essay, Toffee, Library Book]
objectives: [{name: Pass the potions test, description: The potion needs an eye and a feather., starts_open: yes, hints: Try the tower.}]
locations:
  - name: Dormitory
    indoors: yes
    description: Four beds and a trunk. Your alarm clock is screaming.
    exits: [{to: Corridor, direction: out}]
    items: [School Robe, Timetable, {item: Quill, concealment: undiscovered, placement: in the trunk}]
    features: {trunk: Battered., alarm clock: It has teeth., bed: A mess.}
    actions: [{name: Silence the alarm clock, text: It sulks.}, {name: Make your bed, text: Neat.}, {name: Write a letter home, text: Dear Mum.}]
  - name: Corridor
    indoors: yes
    description: A suit of armour, a talking portrait and a long banister.
    exits: [{to: Potions Classroom, direction: down}, {to: Owl Tower, direction: up}, {to: Library, direction: west}]
    features: {suit of armour: Dusty., banister: Polished by trousers.}
    actions: [{name: Slide down the banister, text: Whee.}, {name: Polish the armour, text: It giggles.}, {name: Lift the visor, suggested: no, text: A mouse., effects: {set: mouse}}]
  - name: Potions Classroom
    indoors: yes
    description: Your cauldron bubbles over a low flame.
    items: [Newt's Eye]
    features: {cauldron: Green., flame: Blue., blackboard: Stir three times.}
    actions:
      - {name: Stir the cauldron, text: It turns purple.}
      - {name: Taste the potion, text: Socks.}
      - {name: Add the newt's eye, when: {has: Newt's Eye}, text: It sinks into the cauldron., effects: {take: Newt's Eye}}
  - name: Owl Tower
    description: Wind and feathers. A broomstick leans on the wall.
    items: [Silver Feather]
    features: {broomstick: Twiggy., owls: Asleep., telescope: Brass.}
    actions: [{name: Ride the broomstick, text: Twice round the tower.}, {name: Look through the telescope, text: A dragon far off.}, {name: Cast a light spell, text: Your wand glows., effects: {change: Magic, by: -1}}]
  - {name: Library, indoors: yes, description: Hush.}
entities:
  - name: Professor Nettle
    home: Potions Classroom
    description: A thin witch with green fingers.
    greetings: Late.
    shrug: Irrelevant.
    topics: [{name: the test, text: Friday.}, {name: the forbidden forest, text: Is forbidden.}]
    actions: [{name: Hand in your essay, when: {has: Essay}, text: She sniffs., effects: {take: Essay}}, {name: Ask for an extension, text: No.}]
  - name: Mr Folio
    home: Library
    description: The librarian, a ghost.
    greetings: Shh.
    shrug: Shh!
    topics: [{name: dragons, text: Shelf nine.}, {name: how he died, text: A falling atlas.}]
    actions: [{name: Return the library book, when: {has: Library Book}, text: Overdue., effects: {take: Library Book}}, {name: Thank Mr Folio, text: He glows.}]
