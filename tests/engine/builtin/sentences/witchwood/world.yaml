title: The Goose Girl's Errand
stats: [{name: Kindness, start: 3}]
slots: [Head, Finger]
bodies: [{name: Human, slots: {Head: 1, Finger: 1}}]
currencies: [{name: Pennies, coins: {Penny: 1}}]
items: [Penny, {name: Red Hood, slots: Head}, {name: Magic Ring, slots: Finger}, Acorn, {name: Honey Cake, uses: 1}, {name: Blackberry, uses: 1}, Golden Feather, Ribbon, {name: Sleeping Potion, value: 2}, Axe]
player_items: [Red Hood, Honey Cake, Ribbon, {item: Penny, quantity: 7}]
objectives: [{name: Bring the golden goose home, starts_open: yes, hints: Cross the bridge.}]
locations:
  - name: Forest Path
    description: Brambles, a signpost and a hollow oak. A fox is caught in a snare.
    exits: [{to: Troll Bridge, direction: east}, {to: Witch's Cottage, direction: north}]
    items: [Acorn, {item: Blackberry, quantity: 5}, {item: Magic Ring, concealment: undiscovered, placement: in the hollow oak}]
    features: {signpost: THIS WAY and THAT WAY., hollow oak: Dark inside., fox: It whimpers., toadstools: A ring of them.}
    actions: [{name: Rescue the fox, text: It licks your hand.}, {name: Dance in the fairy ring, text: Tiny applause.}, {name: Whistle for the goose, text: A distant honk.}]
  - name: Troll Bridge
    description: A humped bridge over a stream.
    items: [Golden Feather, Axe]
    features: {stream: Quick and cold., bridge: Mossy.}
    actions: [{name: Drink from the stream, text: Icy.}, {name: Wade across the stream, text: Wet stockings.}]
  - name: Witch's Cottage
    indoors: yes
    description: Herbs, a spinning wheel and a black cat by the hearth.
    features: {spinning wheel: Mind the spindle., cat: It stares., hearth: Nearly out., mirror: It shows somebody else.}
    actions: [{name: Spin some wool, text: Lumpy.}, {name: Stroke the cat, text: It allows it.}, {name: Put a log on the fire, text: It catches.}, {name: Break the mirror, suggested: no, text: Seven years., effects: {set: broken}}]
entities:
  - name: Troll
    role: creature
    home: Troll Bridge
    description: Big, grey and bored.
    greetings: WHO GOES THERE.
    shrug: DUNNO.
    topics: [{name: the goose, text: WENT THAT WAY.}, {name: his toothache, text: OW.}]
    actions: [{name: Offer the troll your cake, when: {has: Honey Cake}, text: MMM., effects: {take: Honey Cake}}, {name: Ask him a riddle, text: He thinks hard.}, {name: Sing the troll to sleep, text: He snores.}]
  - name: Granny Thistle
    home: Witch's Cottage
    description: A small bent witch.
    greetings: Wipe your feet.
    shrug: Eh?
    wares: [Sleeping Potion]
    topics: [{name: the troll, text: Soft as butter.}, {name: spells, text: Not for children.}]
    actions: [{name: Curtsey to Granny Thistle, text: Manners.}, {name: Have your fortune told, text: A journey.}]
