title: Lost in the Museum
stats: [{name: Stickers, start: 4}]
slots: [Head, Back]
bodies: [{name: Child, slots: {Head: 1, Back: 1}}]
items: [{name: Backpack, slots: Back}, {name: Worksheet, description: Find three old things.}, Crayon, {name: Juice Box, uses: 1}, {name: Space Helmet, slots: Head}, Dinosaur Tooth, Toy Rocket, Postcard, {name: Apple, uses: 1}]
player_items: [Worksheet, Crayon, Juice Box, Apple]
objectives: [{name: Find your teacher, description: Miss Lee was last seen near the rockets., starts_open: yes, hints: Go upstairs.}]
locations:
  - name: Great Hall
    indoors: yes
    description: A whale hangs from the ceiling. There is a help desk with a bell.
    exits: [{to: Dinosaur Gallery, direction: west}, {to: Space Room, direction: up}, {to: Egypt Room, direction: east}]
    items: [Backpack, Postcard]
    features: {whale: Blue., bell: Shiny., floor plan: You are here.}
    actions: [{name: Ring the bell, text: Ding.}, {name: Call out for your teacher, text: Only an echo.}]
  - name: Dinosaur Gallery
    indoors: yes
    description: A huge T. rex, a nest of eggs and a sandpit.
    items: [{item: Dinosaur Tooth, concealment: undiscovered, placement: in the nest}]
    features: {skeleton: {aliases: [t rex, dinosaur], description: All teeth.}, nest: Plaster eggs., sandpit: Fossils are buried here.}
    actions: [{name: Roar at the dinosaur, text: RAAR.}, {name: Dig for fossils, text: A shell!}, {name: Draw the dinosaur, text: It looks like a dog.}]
  - name: Egypt Room
    indoors: yes
    description: A mummy lies in a painted coffin.
    features: {mummy: Very old., coffin: Gold and blue., hieroglyphs: Birds and eyes., pyramid: A model with a loose top.}
    actions: [{name: Copy the hieroglyphs, text: They spell your name.}, {name: Crawl through the pyramid, text: Out the other side.}]
  - name: Space Room
    indoors: yes
    description: Planets spin. There is a moon buggy you can sit in.
    items: [Space Helmet, Toy Rocket]
    features: {planets: Eight., moon buggy: Six wheels.}
    actions: [{name: Drive the moon buggy, text: Brrm.}, {name: Count the planets, text: Eight.}]
entities:
  - name: Mr Patel
    home: Great Hall
    description: A friendly guard.
    greetings: Hello there.
    shrug: I am not sure.
    topics: [{name: the toilets, text: By the shop.}, {name: your class, text: They went upstairs.}, {name: closing time, text: Five.}]
    actions: [{name: Tell him you are lost, text: He kneels down.}]
  - name: Little Boy
    home: Egypt Room
    description: He is crying.
    greetings: Sniff.
    shrug: Sniff.
    topics: [{name: his name, text: Theo.}]
    actions: [{name: Share your apple, when: {has: Apple}, text: He munches., effects: {take: Apple}}, {name: Hold his hand, text: He stops crying.}]
