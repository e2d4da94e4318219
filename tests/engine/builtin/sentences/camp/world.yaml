title: A Day on Buttercup Farm
stats: [{name: Happiness, start: 6, min: 0, max: 10}]
slots: [Feet, Head]
bodies: [{name: Child, slots: {Feet: 1, Head: 1}}]
items: [{name: Muddy Boots, slots: Feet}, {name: Straw Hat, slots: Head}, Watering Can, Egg, {name: Sugar Lump}, {name: Cookie, uses: 1}, Pumpkin, Horseshoe, Rake]
player_items: [Sugar Lump, Cookie]
objectives: [{name: Find the missing lamb, starts_open: yes, hints: Try the barn.}]
locations:
  - name: Farmyard
    description: A red tractor, a hen house and a muddy pigsty.
    exits: [{to: Barn, direction: north}, {to: Vegetable Patch, direction: east}, {to: Paddock, direction: west}]
    items: [Muddy Boots, Watering Can]
    features: {tractor: Huge wheels., hen house: Clucking., pigsty: Squelchy., pig: Asleep.}
    actions: [{name: Honk the tractor's horn, text: Parp.}, {name: Collect the eggs, text: Still warm.}, {name: Scratch the pig's back, text: Oink.}]
  - name: Barn
    indoors: yes
    description: A haystack, a ladder and a cow.
    items: [Rake, Straw Hat, {item: Horseshoe, concealment: undiscovered, placement: in the haystack}]
    features: {haystack: Prickly., ladder: Wobbly., cow: Called Daisy.}
    actions: [{name: Milk the cow, text: Squirt.}, {name: Jump into the hay, text: Flump.}, {name: Call for the lamb, text: A faint baa.}]
  - name: Vegetable Patch
    description: Droopy sunflowers, weeds and a scarecrow.
    items: [Pumpkin]
    features: {sunflowers: Thirsty., weeds: Everywhere., scarecrow: His head is on sideways.}
    actions: [{name: Water the sunflowers, text: They stand up.}, {name: Pull up the weeds, text: Tidy.}, {name: Fix the scarecrow, text: Better.}, {name: Plant some seeds, text: In a row.}]
  - {name: Paddock, description: Grass and a gate., features: {gate: Left open.}, actions: [{name: Shut the gate, text: Click.}]}
entities:
  - name: Farmer Jo
    home: Farmyard
    description: She wears dungarees.
    greetings: Hello, helper!
    shrug: Well now.
    topics: [{name: the lamb, text: She ran off at breakfast.}, {name: lunch, text: Soup at twelve.}]
    actions: [{name: Offer to help, text: Good for you.}]
  - name: Pony
    role: creature
    home: Paddock
    description: Round and brown.
    actions: [{name: Ride the pony, text: Clip clop.}, {name: Give the pony a sugar lump, when: {has: Sugar Lump}, text: Crunch., effects: {take: Sugar Lump}}, {name: Stroke the pony, text: Soft.}]
