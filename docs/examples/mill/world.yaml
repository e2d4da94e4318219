# A short game that uses containers, light, rules, answers, replies, values, abilities and time.
# The manual quotes it, so change the two together.
title: The Drowned Mill
summary: The river is rising, and the deed to the mill is locked in its cellar.
intro: >-
  It has rained for nine days, and by two o’clock the river will be over the wall. Odile the miller
  will not leave without her deed, and she will not go down among the rats for it.

combat: {health: Health}
stats:
  - {name: Health, start: 12, min: 0, max: 12}
  - {name: Mana, start: 6, min: 0, max: 6, regen: 2}
  - {name: Wits, start: 1}
currencies: [{name: Money, coins: {Penny: 1}}]

items:
  - {name: Lamp, description: A tin lamp with a finger of oil in it., light: yes, state: unlit, burns: 2 hours}
  - {name: Candle, description: Tallow. It smells of mutton., value: 1, light: yes, state: unlit, burns: 30 minutes}
  - {name: Penny, plural: Pence}
  - {name: Satchel, aliases: [bag], description: "Oilcloth, and nearly dry inside.", holds: in, state: open}
  - {name: Bench, description: Scarred by sixty years of sacks., holds: on, fixed: yes}
  - {name: Cupboard, description: Its door has swollen with the damp., holds: in, fixed: yes, state: closed}
  - {name: Chest, description: Black oak with a brass lock., holds: in, fixed: yes, key: Brass Key}
  - {name: Brass Key, description: Its label says CELLAR CHEST.}
  - name: Almanac
    aliases: [book]
    description: It promises a dry month.
    actions:
      - name: Read the almanac
        once: yes
        minutes: 20
        text: The weather is all wrong, but there are six pages of riddles at the back. You feel sharper.
        effects: {change: Wits, by: 1}
  - name: Strongbox
    aliases: [box]
    description: Iron, with three brass dials in place of a keyhole.
    holds: in
    fixed: yes
    state: locked
    locked_text: The strongbox is locked. It has no keyhole, only three brass dials that you could set.
    actions:
      - name: Set the dials
        question: Each of the three dials runs from 0 to 9.
        answer: 417
        wrong: The lid does not stir.
        once: yes
        text: Something clicks, and the lid lifts.
        effects: {alter: Strongbox, state: open}
  - {name: Deed, description: It says that the mill is Odile’s.}
player_items: [Satchel, {item: Penny, quantity: 3}]

entities:
  - name: Odile
    aliases: [miller]
    description: Floury to the elbows, with one eye on the river.
    home: Yard
    schedule: {7 am: Yard, noon: Loft, 1 pm: Yard, 10 pm: away}
    shop_hours: {after: 9 am, until: noon}
    wares: [Candle]
    topics:
      - {name: oil, text: She tops up the lamp., effects: {recharge: Lamp}}
      - name: candles
        text: "“A penny each, nine till noon, or a new one for a stub.” {if has Candle: She counts yours: {count(Candle)}.}"
    actions:
      - name: Swap a candle stub
        when: {has: Candle, state: burnt out}
        text: She drops it in her apron, and finds you a whole one.
        effects: [{take: Candle, state: burnt out}, {give: Candle}]
    greetings: "“{in turn: You came, {player}. | Still here?}” {if Health < Health.max: She frowns at your bites.}"
    replies:
      - name: How long have we got?
        once: yes
        text: “Ask the river. She sits in the millrace, and she only talks to readers.”
        back_to: start
      - name: Why won’t you leave?
        text: “Not without my deed. Will you fetch it?”
        replies:
          - name: Yes, I’ll fetch it.
            text: “The key is in the strongbox. Four floors, one wheel, seven sluices.”
            effects: {set: promised}
          - name: What is it worth?
            text: “Sixty years.”
            back_to: Why won’t you leave?
          - name: No, it’s too dangerous.
            text: “Then we shall both get wet.”
  - name: The Nixie
    aliases: [river]
    home: Millrace
    description: She sits on the sluice, combing weed out of her hair.
    stats: {Wits: 2}
    greetings: "{if calmed: “Run along. I can’t hold it all day.” | “Beat me at riddles, and I’ll keep out of the cellar.”}"
    actions:
      - name: Try her riddle
        when: {stat: Wits, at_least: The Nixie.Wits} # One stat against another.
        otherwise: “Wits of {Wits}, against my {The Nixie.Wits}? Go and read a book.”
        question: “I walk all day with my feet in the river, and never get a step from home. What am I?”
        answer: [a wheel, a mill wheel, a water wheel]
        wrong:
          text: She laughs, and slaps a wave over you and all that you carry.
          effects: {alter: Lamp, was: lit, state: unlit}
        once: yes
        text: “You’ve been *reading*.” She sulks, and the water draws back from the cellar wall.
        effects: [{set: calmed}, {clear: leak}, {clear: flooded}] # Clearing a flag stops its timer.
  - name: Rat
    description: Wet, and in no mood to move house.
    role: creature
    attitude: attacks
    stats: {Health: 4}

locations:
  - name: Yard
    description: Brown water is feeling its way between the cobbles.
    exits: [{to: Cellar, direction: down}, {to: Loft, direction: up}, {to: Millrace, direction: east}]
    items: [{item: Bench, contents: [Lamp]}]
  - name: Cellar
    description: Green brick, and a tide mark higher than your head.
    indoors: yes
    dark: yes
    variants: {when: {dark: yes}, text: You can see nothing. Somewhere water drips.}
    items: [{item: Chest, contents: [Deed]}]
    creatures: {entity: Rat, quantity: 2}
  - name: Loft
    description: Rain drums on the slates.
    indoors: yes
    items: [{item: Strongbox, contents: [Brass Key]}, {item: Cupboard, contents: [Almanac]}]
  - name: Millrace
    description: The great wheel is going round much too fast.
    features: {wheel: "It throws up {cycle: a branch | a boot | somebody’s gate}, and takes it down again."}

actions:
  - name: Cast Spark
    target: foe
    cost: {Mana: 2}
    text: A white spark leaps from your thumb to {target}.
    effects: {change: Health, by: -(1d6 + Wits), who: target}
  - name: Mend
    phrases: [heal]
    target: friend
    cost: {Mana: 3}
    when: {stat: Health, who: target, below: target.Health.max}
    otherwise: "{Target} has no wound to mend."
    text: Warmth runs out of your palms, and a wound closes.
    effects: {change: Health, by: 1d4 + Wits, who: target}

rules:
  - {name: Keep it dry, trigger: before, commands: drop, item: Deed, instead: yes, text: Not in this wet.}
  - name: The wall gives
    trigger: enter
    place: Cellar
    when: not calmed
    text: A brick drops out of the wall.
    effects: {set: leak}
  - name: The cellar fills
    trigger: time
    when: {since: leak, at_least: 45 minutes}
    text: Under the mill, something gives way with a long gulp.
    effects: {set: flooded}
  - name: Cold water
    trigger: turn
    commands: timed # Looking round is free.
    place: Cellar
    when: flooded
    repeat: yes
    text: The water is up to your ribs, and bitterly cold.
    effects: [{change: Health, by: -1d2}, {say: "You have {Health} health of {Health.max}."}]

objectives:
  - name: Bring Odile her deed
    starts_open: yes
    deadline: 6 hours
    complete_when: {has: Deed, who: Odile}
    hints:
      - {when: {has: Deed}, text: Give Odile the deed. She has her dinner in the Loft at noon.}
      - {when: {has: Lamp, state: burnt out}, text: "The lamp is dry. Ask Odile about oil, and light it again."}
      - Take a light and the key down to the Cellar, and open the chest.
  - name: Get some light into the cellar
    starts_open: yes
    complete_when: [{at: Cellar}, {not: {dark: yes}}]
    hints: There is a lamp on the bench. Odile has oil, and sells candles.
  - name: Find the key of the chest
    starts_open: yes
    complete_when: {has: Brass Key}
    hints:
      - {when: promised, text: "Odile gave you three numbers, and the strongbox in the Loft has three dials."}
      - Talk to Odile.

endings:
  - name: The Flood
    when: {objective: Bring Odile her deed, status: failed}
    text: The river comes over the wall all at once, and takes the mill and the deed with it.
  - name: High Ground
    when: {objective: Bring Odile her deed}
    text: >-
      Odile buttons the deed inside her coat, and lets you help her up the hill.
      {if calmed: Behind you the river takes the yard, and goes politely round the mill. | By evening it is the deed to a very good pond.}
