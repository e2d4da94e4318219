title: Dry Gulch
dice: {system: 2d6}
combat: {health: Health}
stats: [{name: Health, start: 26, min: 0, max: 30}, {name: Nerve, start: 5, min: 0, max: 8}]
slots: [Hand, Head, Chest]
bodies: [{name: Human, slots: {Hand: 1, Head: 1, Chest: 1}}]
currencies: [{name: Dollars, coins: {Dollar: 1}}]
items:
  - Dollar
  - {name: Revolver, slots: Hand, damage: 1d6}
  - {name: Stetson, slots: Head, description: A dusty hat.}
  - {name: Tin Star, slots: Chest, description: A deputy's badge.}
  - {name: Whiskey, uses: 1, value: 2}
  - {name: Wanted Poster, description: "Black Jack Tully, 500 dollars."}
  - {name: Pickaxe}
  - {name: Gold Nugget, value: 40}
  - {name: Jerky, uses: 1}
  - {name: Pocket Watch, value: 10}
player_items: [Revolver, Stetson, Jerky, Pocket Watch, {item: Dollar, quantity: 17}]
objectives: [{name: Bring in Black Jack, starts_open: yes, hints: Try the mine.}]
endings: [{name: Into the Sunset, text: You do not look back.}]
locations:
  - name: Main Street
    description: Dust, a hitching post and a water pump. The stagecoach is loading.
    exits: [{to: Saloon, direction: east}, {to: Sheriff's Office, direction: west}, {to: Old Mine, direction: north}]
    items: [Wanted Poster]
    features: {hitching post: Chewed., water pump: Iron., stagecoach: Bound for the coast., horse: Your bay mare.}
    actions:
      - {name: Hitch your horse, text: She stamps.}
      - {name: Work the pump, text: Rusty water gushes out.}
      - {name: Board the stagecoach, text: The whip cracks., effects: {end: Into the Sunset}}
  - name: Saloon
    indoors: yes
    description: A piano, a poker table and a long mirror.
    features: {piano: Out of tune., poker table: Three men and an empty chair., spittoon: Full.}
    actions:
      - {name: Play the piano, text: Nobody shoots you.}
      - {name: Join the poker game, text: You break even.}
  - name: Sheriff's Office
    indoors: yes
    description: One cell and one desk.
    items: [Tin Star]
    features: {cell: Empty., desk: Boot marks., telegraph: It clicks.}
    actions: [{name: Wire the marshal, text: You tap out a message.}]
  - name: Old Mine
    description: A cart stands on rusty rails. Boards are nailed across a side tunnel.
    exits: [{to: Hideout, direction: down}]
    items: [Pickaxe, {item: Gold Nugget, concealment: undiscovered, placement: in the cart}]
    features: {cart: Half full of rock., boards: Rotten., seam: It glitters.}
    actions:
      - {name: Pry off the boards, text: They come away.}
      - {name: Mine the seam, when: {has: Pickaxe}, otherwise: Not with your hands., text: Fool's gold.}
      - {name: Shout into the tunnel, text: An echo.}
  - {name: Hideout, creatures: [Outlaw]}
entities:
  - name: Miss Lottie
    home: Saloon
    description: The bartender.
    greetings: Howdy.
    shrug: Can't say.
    wares: [Whiskey]
    topics: [{name: Black Jack, text: He drinks here Fridays.}, {name: the bank robbery, text: They got the payroll.}]
    actions: [{name: Ask Miss Lottie to dance, text: One turn round the floor.}]
  - name: Sheriff Boone
    home: Sheriff's Office
    description: An old lawman with a bad leg.
    greetings: Stranger.
    shrug: Hm.
    topics:
      - {name: his leg, text: Took a bullet.}
      - name: the reward
        text: Five hundred. You interested?
        replies:
          - {name: "I'll bring him in.", text: Good luck., effects: {set: hired}}
          - {name: "Too dangerous for me.", text: Figured.}
          - {name: "How many men has he got?", text: Three.}
  - {name: Outlaw, role: creature, attitude: attacks, stats: {Health: 40}, fighter: {damage: "1"}}
