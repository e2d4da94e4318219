# Model-labelled cases to reword the prompts by, so that those of `lanternfall eval` stay unseen.

commands:
  en:
    - {says: I help myself to the lantern., effects: {has Lantern: 1, Taproom has Lantern: -1}}
    - {says: I offer Oda one of my apples as a present., effects: {has Apple: -1, Oda has Apple: 1}}
    - {says: I purchase two loaves of bread., effects: {has Bread: 2, money: -4}}
    - {says: I wrap myself in my cloak., effects: {wears Cloak: 1}}
    - {says: "Tired out, I make for the attic.", effects: {place: Attic}}
    - {says: I make the bell ring., effects: {flag rang: 1}}
    - {says: I leave my letter on the floor., effects: {has Letter: -1, Taproom has Letter: 1}}
  es:
    - {says: Recojo la cuerda., effects: {has Rope: 1, Taproom has Rope: -1}}

search:
  en:
    - {says: I check whether something is hidden in the barrel., effects: {found Flute: 1}}

record:
  en:
    - story: Bram says that he is too old for music, and gives you his fiddle.
      effects: {has Fiddle: 1, Bram has Fiddle: -1}
    - story: You pay Bram seven copper for a ride in the morning.
      effects: {money: -7}
    - story: You stub your toe on the settle, and lose 1 Health.
      effects: {Health: -1}

nothing:
  en:
    - story: The clock strikes nine. Bram yawns and stretches his legs.
    - story: “That sword would suit you,” says Oda, and goes on kneading.
