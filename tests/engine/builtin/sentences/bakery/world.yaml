title: The Early Shift
clock: {start: "05:00"}
stats: [{name: Energy, start: 7, min: 0, max: 10}, {name: Reputation, start: 12}]
slots: [Front, Hands]
bodies: [{name: Human, slots: {Front: 1, Hands: 1}}]
currencies: [{name: Pounds, coins: {Pound: 1}}]
items: [Pound, {name: Apron, slots: Front}, {name: Oven Gloves, slots: Hands}, Sack of Flour, Rolling Pin, {name: Recipe Card, description: Two eggs and a prayer.}, {name: Egg, value: 1}, {name: Butter, value: 2}, {name: Croissant, uses: 1}, {name: Cake Box}, {name: Spare Key}, {name: Fridge, holds: in, state: closed, fixed: yes}, Milk]
player_items: [Croissant, Cake Box, {item: Pound, quantity: 9}]
objectives: [{name: Deliver the wedding cake, description: Mrs Abara needs it by noon., starts_open: yes, hints: Bake it first.}]
endings: [{name: Closed for Good, text: You hang up your apron.}]
locations:
  - name: Shop Front
    indoors: yes
    description: A counter, a till, and a sign on the door that says CLOSED.
    exits: [{to: Kitchen, direction: north}, {to: High Street, direction: out}]
    items: [Apron, {item: Spare Key, concealment: undiscovered, placement: behind the till}]
    features: {counter: Crumbs., till: Empty., sign: CLOSED., display case: Bare shelves., blinds: Down.}
    actions:
      - {name: Flip the sign to open, once: yes, text: Open for business.}
      - {name: Wipe down the counter, text: It shines.}
      - {name: Raise the blinds, once: yes, text: Grey dawn.}
      - {name: Quit your job, text: You leave a note., effects: {end: Closed for Good}}
  - name: Kitchen
    indoors: yes
    description: A cold oven, a mixer and a lump of dough. A radio sits on the shelf.
    items: [Oven Gloves, Sack of Flour, Rolling Pin, Recipe Card, {item: Fridge, contents: [Milk]}]
    features: {oven: Cold., mixer: Ancient., dough: Sticky., radio: Floury., sink: Piled with dishes.}
    actions:
      - {name: Preheat the oven, once: yes, text: It ticks and warms.}
      - {name: Knead the dough, text: It turns silky.}
      - {name: Wash the dishes, text: Your fingers wrinkle.}
      - {name: Turn on the radio, text: The shipping forecast.}
      - {name: Decorate the cake, text: You pipe roses in icing.}
  - name: High Street
    description: Wet cobbles and a market stall. Your bicycle is chained to a lamp post.
    exits: [{to: Church Hall, direction: east}]
    features: {bicycle: A flat tyre., lamp post: Still lit., pigeons: Hopeful.}
    actions: [{name: Pump up the tyre, text: Good as new.}, {name: Feed the pigeons, text: Chaos.}]
  - {name: Church Hall, indoors: yes, description: Trestles and bunting., features: {bunting: It has come down at one end.}, actions: [{name: Hang the bunting, text: Straight enough.}]}
entities:
  - name: Sam
    home: High Street
    description: A farmer with a stall.
    greetings: Morning.
    shrug: Dunno.
    wares: [Egg, Butter]
    topics: [{name: the weather, text: Rain by ten.}, {name: his hens, text: Off their lay.}]
  - name: Mrs Abara
    home: Church Hall
    description: The mother of the bride, in a huge hat.
    greetings: At last.
    shrug: Not now.
    topics: [{name: the wedding, text: At one sharp.}, {name: the bride, text: In tears.}]
    actions:
      - {name: Deliver the cake, when: {has: Cake Box}, text: She peeks inside., effects: {take: Cake Box}}
      - {name: Compliment her hat, text: She thaws.}
      - {name: Calm Mrs Abara down, text: She breathes.}
