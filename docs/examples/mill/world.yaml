title: The Drowned Mill
summary: The river is rising, and the deed to the mill is locked in its cellar.
intro: It has rained for nine days. Odile the miller will not leave without her deed, and her knees will not take the cellar steps.

combat: {health: Health}
stats:
  - {name: Health, start: 12, min: 0, max: 12}
  - {name: Mana, start: 6, min: 0, max: 6, regen: 2}
  - {name: Wits, start: 1}

items:
  - {name: Lamp, description: A tin lamp with a finger of oil in it., light: yes, state: unlit, burns: 2 hours}
  - {name: Candle, light: yes, state: unlit, burns: 30 minutes}
  - {name: Satchel, aliases: [bag], holds: in, state: open}
  - {name: Bench, description: Scarred by sixty years of sacks., holds: on, fixed: yes}
  - {name: Chest, description: Black oak with a brass lock., holds: in, fixed: yes, key: Brass Key}
  - {name: Brass Key}
  - name: Strongbox
    aliases: [box]
    description: Iron, with three brass dials in place of a keyhole.
    holds: in
    fixed: yes
    state: locked
    actions:
      - name: Set the dials
        question: Each of the three dials runs from 0 to 9.
        answer: 417
        wrong: The lid does not stir.
        once: yes
        text: Something clicks, and the lid lifts.
        effects: {alter: Strongbox, state: open}
  - {name: Deed, description: It says that the mill is Odile's.}
player_items: [Satchel]

entities:
  - name: Odile
    aliases: [miller]
    schedule: {7 am: Yard, noon: Loft, 1 pm: Yard, 10 pm: away}
    shop_hours: {after: 9 am, until: noon}
    wares: [Candle]
    description: Floury to the elbows, with one eye on the river.
    topics:
      - {name: oil, text: She tops up the lamp., effects: {recharge: Lamp}}
    greetings: "“{in turn: You came, {player}. | Still here?}” {if Health < Health.max: She frowns at your bites.}"
    replies:
      - name: How long have we got?
        once: yes
        text: “Ask the river.”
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
  - {name: Rat, role: creature, attitude: attacks, stats: {Health: 4}}

locations:
  - name: Yard
    description: Brown water is feeling its way between the cobbles.
    exits: [{to: Cellar, direction: down}, {to: Loft, direction: up}]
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
    items: [{item: Strongbox, contents: [Brass Key]}]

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
    effects: {change: Health, by: 1d4 + Wits, who: target}

rules:
  - {name: Keep it dry, trigger: before, commands: drop, item: Deed, instead: yes, text: Not in this wet.}
  - {name: The wall gives, trigger: enter, place: Cellar, text: A brick drops out of the wall., effects: {set: leak}}
  - name: The cellar fills
    trigger: time
    when: {since: leak, at_least: 45 minutes}
    text: Under the mill, something gives way with a long gulp.

objectives:
  - {name: Bring Odile her deed, starts_open: yes, deadline: 6 hours, complete_when: {has: Deed, who: Odile}}

endings:
  - name: The Flood
    when: {objective: Bring Odile her deed, status: failed}
    text: The river comes over the wall all at once, and takes the mill and the deed with it.
  - name: High Ground
    when: {objective: Bring Odile her deed}
    text: Odile buttons the deed inside her coat, and lets you help her up the hill.
