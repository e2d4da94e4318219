# A ten-minute story for kiosks: no dice, short passages, and a button for everything.
#
# The four errands can be done in any order. A wrong answer is a joke and costs nothing, and
# `once` takes its button away, so a child who presses anything at all still gets to the end.
format: 1
id: wide-awake
title: Wide Awake on Little Often
summary: >-
  You are an octopus on a very small moon, and the baby volcano next door will not go to sleep.
  A ten-minute bedtime story with eight arms.
author: Lanternfall
credits: Words and pictures were made for Lanternfall, and share its MIT licence.
language: en-GB
accent: "#b0489a"
cover: assets/cover.svg
icon: assets/icon.svg
own_personas: no
grows: no
announce_codex: no

intro: |-
  You are an octopus. You live on Little Often, a moon so small that morning comes round every hour.

  You have just got all eight arms comfortable when the ground goes **WAAAH**.

  The baby volcano is awake again.

narrator: >-
  A bedtime story for a child standing at a screen. The player is an octopus with eight arms and no
  legs, hands or pockets, on a tiny moon where a whole day lasts one hour. A baby volcano, Crumpet,
  cannot sleep. Write in the second person and present tense, with British spelling. Use three or
  four short sentences, easy words and good noises. Everyone is kind, nothing is frightening, and the
  volcano is only ever as hot as toast. Say yes to silly ideas, but Crumpet stays awake until you are told otherwise.

# The sun rises and sets every seven or eight turns.
clock: {day_length: 1 hour, sunrise: "0:15", start: "0:05", action: 3 minutes, travel: 5 minutes}
inventory: {title: Arms, equip_buttons: no}
story_limits: {new_items: 0, minutes: 10 minutes}

stats:
  - {name: Full arms, description: How many of your eight are busy., min: 0, max: 8, locks: [raise, lower]}

# A Body of your own: a picture, and a box for each thing that it can hold.
bodies:
  - name: Octopus
    figure: custom
    picture: assets/figure.svg
    height: 100
    slots:
      - {slot: Head, boxes: {x: 43, y: 1}}
      - slot: Arm
        capacity: 8
        boxes:
          - {x: 2, y: 24}
          - {x: 84, y: 24}
          - {x: 1, y: 52}
          - {x: 85, y: 52}
          - {x: 12, y: 76}
          - {x: 74, y: 76}
          - {x: 33, y: 86}
          - {x: 53, y: 86}

weather:
  - {name: Mild}
  - {name: Popcorn, weight: 0, look: snow, description: It begins to snow popcorn.}

locations:
  - name: Your Puddle
    aliases: [puddle, home]
    position: {x: 0, y: 200}
    sound: sea
    description: Your puddle is exactly your size. A big stripy planet fills half the sky behind your bedpost.
    variants: {when: {time: dark}, text: "Your puddle is exactly your size, and full of stars. A big stripy planet shines on your bedpost."}
    backdrops:
      - {file: assets/puddle-night.svg, when: {time: dark}, alt: A puddle with a pillow under a ringed planet at night}
      - {file: assets/puddle.svg, alt: A puddle with a pillow on a tiny round moon}
    exits: Crumpet’s Hill
    features:
      bedpost: {aliases: [bed, pillow, nightcap, cap], description: "You have one bedpost, one sponge pillow, and no bed. It is all you need."}
      planet: &planet {aliases: [sky, stars, sun], description: That is Big Seldom. It has one morning a year and makes a great fuss about it.}
    actions:
      - name: Put on your nightcap
        phrases: [take the nightcap, wear the hat]
        once: yes
        text: It has a bobble. You feel ready for anything.
        effects: [{give: Nightcap}, {equip: Nightcap}]
      - name: Count your arms
        phrases: [look at my arms]
        once: yes
        text: One, two, three, four, five, six, seven… oh no. Oh, it’s all right. You were counting with it.
      - name: Hide under the pillow
        phrases: [go back to sleep, go to bed, sleep]
        once: yes
        text: "*waaah*, goes the ground, through the pillow. It is no good. Somebody will have to go."

  - name: Crumpet’s Hill
    aliases: [hill, volcano]
    position: {x: 0, y: 0}
    sound: fire
    particles: embers
    description: The grass is warm here, and smells of toast. Smoke rings wobble up into the sky. Paths curl off all round the moon.
    variants: # The first that holds is used, so each visit reads differently.
      - {when: tucked in, text: The smoke rings are getting slower.}
      - {when: {stat: Full arms, at_least: 7}, text: "You wobble up the warm grass with your arms full. Crumpet stops in the middle of a WAAAH to look."}
      - {when: {stat: Full arms, at_least: 5}, text: "“Not… *hic*… tired,” says Crumpet. The smoke rings are coming out square. Nearly there!"}
      - {when: {stat: Full arms, at_least: 3}, text: Crumpet is rubbing his eyes with a bit of hill. “Still not tired!” What else does he need?}
      - {when: {stat: Full arms, at_least: 1}, text: "**WAAAH!** The grass jumps up and down. That is a good start, but he needs more."}
    backdrops:
      - {file: assets/hill-tucked.svg, when: tucked in, alt: A baby volcano tucked up in clouds with one eye open}
      - {file: assets/hill-night.svg, when: {time: dark}, alt: A baby volcano crying under the stars}
      - {file: assets/hill.svg, alt: A baby volcano crying and blowing smoke rings}
    # A secret way is not shown while it is shut, so finished errands drop out of the buttons.
    exits:
      - {to: Spoon Wood, when: not got spoons, secret: yes, one_way: yes}
      - {to: Cloud Farm, when: not got clouds, secret: yes, one_way: yes}
      - {to: The Deep End, when: not got light, secret: yes, one_way: yes}
      - {to: The Winding House, when: not got night, secret: yes, one_way: yes}
      - {to: Your Puddle, when: {stat: Full arms, below: 7}, secret: yes, one_way: yes}
    events:
      - name: Meeting Crumpet
        trigger: enter
        text: |-
          Crumpet is as big as a house and four days old. “Not TIRED,” he sobs.

          He needs a **song**, a **blanket**, a **night light** and a **longer night**. What a lot to carry! Luckily, you are an octopus.
        effects: {open: Get Crumpet to sleep}
    features:
      grass: {aliases: [ground, toast], description: Lightly browned.}
      smoke rings: {aliases: [smoke], description: One for every hiccup.}
      paths: {aliases: [moon], description: They all go round the moon and come back. It takes about as long as a biscuit.}
      planet: *planet

  - name: Spoon Wood
    aliases: [wood, woods, forest]
    position: {x: -150, y: 80}
    sound: wind
    description: Spoons grow on the trees here, and go *ting* in the breeze. The ripe ones are right at the top.
    backdrops:
      - {file: assets/wood-night.svg, when: {time: dark}, alt: Spoons shining in round trees at night}
      - {file: assets/wood.svg, alt: Round trees hung with silver spoons}
    exits: &back {to: Crumpet’s Hill, one_way: yes}
    features:
      trees: {aliases: [tree, trunk, branches, top], description: The bark is smooth and looks very ticklish.}
      spoons: {aliases: [spoon], description: "Teaspoons in spring, ladles by autumn. Two would be enough for a song."}
      planet: *planet
    actions:
      - name: Shake a tree
        when: not got spoons
        once: yes
        text: "*Bonk.* A ladle lands on your head. That is not a lullaby noise."
      - name: Climb a tree
        phrases: [take the spoons, pick the spoons, reach for the spoons]
        when: not got spoons
        once: yes
        text: Up you go! *Pop, pop, pop* go your suckers. But the tree giggles so much that you slide down again. Hmm. Ticklish.
      - name: Tickle a tree
        when: not got spoons
        text: You tickle it in eight places at once. The tree laughs until it bends double, and you pick two ripe spoons. *Ting, ting.* That’s a **song**!
        effects: [{set: got spoons}, {give: Ripe Spoon, quantity: 2}, {equip: Ripe Spoon}, {equip: Ripe Spoon}, {change: Full arms, by: 2}]

  - name: Cloud Farm
    aliases: [farm, field, clouds]
    position: {x: -100, y: -120}
    sound: wind
    description: Woolly little clouds are nibbling the top of the fence. Behind them stands a barn with no roof, so that they can get in.
    backdrops:
      - {file: assets/farm-night.svg, when: {time: dark}, alt: Clouds with legs floating over a farm at night}
      - {file: assets/farm.svg, alt: Clouds with legs floating over a fence and a barn}
    exits: *back
    features:
      clouds: {aliases: [cloud, sheep, lambs], description: Three of them would make a lovely blanket. They only trust other clouds.}
      fence: It does not keep them in. They just like the taste.
      barn: {aliases: [roof], description: It is always a bit damp inside.}
      planet: *planet
    actions:
      - name: Chase the clouds
        phrases: [catch a cloud, take a cloud]
        when: not got clouds
        once: yes
        text: You chase them all the way round the moon and back. One of them is so excited that it rains on you.
      - name: Say “Baa”
        phrases: [baa, call the clouds]
        when: not got clouds
        once: yes
        text: “Baa,” you say. The clouds look at each other. “Drizzle,” says one, politely.
      - name: Pretend to be a cloud
        phrases: [turn white, be a cloud, pretend i’m a cloud, change colour, disguise myself, look like a cloud]
        when: not got clouds
        text: Octopuses can change colour. You go white and puffy, and think about nothing. Three little clouds come and snuggle into your arms. That’s a **blanket**!
        effects: [{set: got clouds}, {give: Little Cloud, quantity: 3}, {equip: Little Cloud}, {equip: Little Cloud}, {equip: Little Cloud}, {change: Full arms, by: 3}]

  - name: The Deep End
    aliases: [deep, sea, pool]
    position: {x: 150, y: 80}
    sound: sea
    indoors: yes
    particles: dust
    # A place can keep its own time. This one is underneath the moon, so its day is everyone else’s night.
    clock: {day_length: 1 hour, sunrise: "0:45"}
    description: "*Sploosh.* The sea goes right through the moon and out the other side. Bubbles drift past the weeds. Something is glowing inside a teapot."
    variants: {when: got light, text: Bubbles drift past the weeds and the empty teapot.}
    backdrops: {file: assets/deep.svg, alt: A glowing teapot among weeds under the sea}
    exits: *back
    features:
      bubbles: {aliases: [water, moon], description: Half go up and half go down. It depends which side of the moon they are from.}
      weeds: {aliases: [seaweed], description: They wave. You wave back. It takes a while.}
      teapot:
        aliases: [pot, lid, spout, glow, light, fish]
        description: A very small, very bright fish peeps out of the spout. She looks shy, and a bit lonely.
        variants: {when: got light, text: "A note on the lid says: GONE OUT!"}
    actions:
      - name: Knock on the teapot
        phrases: [open the teapot, look in the teapot, talk to the fish]
        when: not got light
        once: yes
        text: “Nobody’s in,” says a tiny voice. “Only me. And I’m scared of the dark.”
      - name: Squirt some ink
        when: not got light
        once: yes
        text: "*Pfft.* Now it is even darker. “That did not help,” says the teapot."
      - name: Tell the fish how bright she is
        phrases: [tell her she glows, tell the fish she is bright, be kind to the fish, you are bright, don’t be scared, help the fish]
        when: not got light
        text: “*Me?*” Out swims a fish called Dot. She looks all round. Wherever she looks, it isn’t dark! She hops into a jam jar to come and show Crumpet. That’s a **night light**!
        effects: [{set: got light}, {give: Dot in a Jar}, {equip: Dot in a Jar}, {change: Full arms, by: 1}]

  - name: The Winding House
    aliases: [house, tortoise]
    position: {x: 100, y: -120}
    indoors: yes
    particles: dust
    description: "*Tick, tock.* Golden cogs turn the moon round and round. There is a big key to wind them, and a shelf of spare nights in bags."
    backdrops: {file: assets/winding.svg, alt: A tortoise beside golden cogs and a shelf of starry bags}
    exits: *back
    features:
      cogs: {aliases: [gears, wheels, moon], description: The smallest one does Tuesdays.}
      big key: It is worn shiny by one slow tortoise.
      spare nights: {aliases: [shelf, bags, bag, night], description: Each bag has a long dark night folded up inside. Mr Presently might give you one.}
    actions:
      - name: Spin the big key
        phrases: [turn the key, wind the key]
        once: yes
        minutes: 3 hours
        text: "*Wheee!* Day, night, day, night, day, night! “That,” says Mr Presently, “was… my… weekend.”"

entities:
  - name: Tolly
    role: persona
    pictures: assets/tolly.svg
    description: An octopus with eight arms, three hearts and no sleep.

  - name: Crumpet
    aliases: [volcano, baby]
    home: Crumpet’s Hill
    body: none
    pictures: assets/crumpet.svg
    description: A baby volcano. His bottom lip is wobbling, and so is the ground.
    variants: {when: tucked in, text: "A baby volcano, tucked up in clouds. One eye is still open."}
    greetings: “Not tired,” says Crumpet, and yawns out a pebble.
    shrug: “Bluh,” says Crumpet.
    topics:
      - name: what is wrong
        phrases: [why are you crying, what do you want, what do you need, are you ok, how can I help, sleep]
        suggested: no
        text: “Every time I shut my eyes it’s MORNING,” says Crumpet.
    actions:
      - name: Pull a funny face
        phrases: [make a face, make him laugh, cheer him up]
        when: not tucked in
        once: yes
        text: You have no bones, so it is a *very* funny face. Crumpet laughs until one piece of popcorn shoots out of his top. Then he remembers to cry.
      - name: Put Crumpet to bed
        phrases:
          [put him to bed, tuck him in, tuck crumpet in, tuck in the volcano, sing him a song, sing a lullaby, sing to crumpet, play the spoons,
           give him the blanket, give him the clouds, give him the spoons, give him the song, give him dot, give him the night light,
           give him the night, give him everything, give him all four things]
        when: [{stat: Full arms, at_least: 7}, not tucked in]
        otherwise: >-
          {if tucked in: He has his song, his blanket, his light and his long night, and he is tucked in tight.
          You still have **one arm left**. A cuddle, perhaps? | Not yet!}
          {if not got spoons: He needs a **song**.} {if not got clouds: He needs a **blanket**.}
          {if not got light: He needs a **night light**.} {if not got night: He needs a **longer night**.}
        text: |-
          One arm shakes out the night. One holds up Dot. Three tuck in the clouds. Two play the spoons, *ting… ting…*

          Crumpet shuts one eye. The other one looks at you.

          You have **one arm left**. What is it for?
        effects: {set: tucked in}
      - name: Give Crumpet a cuddle
        phrases: [hug him, give him a hug, cuddle the volcano, hold him, pat him]
        when: tucked in
        otherwise: He is too wriggly just now. Keep an arm free for later.
        text: You stretch your last arm as far as it will go.
        effects: [{change: Full arms, by: 1}, {end: The Eighth Arm}]
      - name: Give Crumpet a tickle
        phrases: [tickle him, tickle the volcano]
        when: tucked in
        text: You really shouldn’t. You do.
        effects: [{weather: Popcorn}, {end: Popcorn for Everyone}]
      - name: Cover a great big yawn
        phrases: [yawn, go to sleep]
        when: tucked in
        text: It is the biggest yawn that has ever been on Little Often.
        effects: {end: Look Who’s Asleep}

  - name: Mr Presently
    aliases: [tortoise, turtle, presently]
    home: The Winding House
    body: none
    attitude: greets
    pictures: assets/presently.svg
    description: The tortoise who winds the moon. He is always late for morning, and morning does not wait.
    greetings: “Good… morning,” says the tortoise. By the time he has finished, it isn’t.
    shrug: “Let… me… think,” he says. You had better not wait.
    actions:
      - name: Ask for a longer night
        phrases: [ask for a night, ask about the night, take a bag, ask for help]
        when: not got night
        once: yes
        text: “Too… fast,” says Mr Presently. “All I heard… was… *blip*.”
      - name: Ask v-e-r-y s-l-o-w-l-y
        phrases: [ask slowly, ask very slowly, talk slowly, speak slowly, say please]
        when: not got night
        minutes: 30 minutes
        text: “Pleeeeeease,” you say, for half a day. Mr Presently beams. Nobody has ever waited for him before. He gives you his best bag. That’s a **longer night**!
        effects: [{set: got night}, {give: Spare Night}, {equip: Spare Night}, {change: Full arms, by: 1}]

# `bound` things cannot be dropped, so nothing can get lost. `icon: none` shows the picture instead.
# `secret` and `tell: no` keep each answer from the Codex and the narrator until it is found.
items:
  - <<: &held {slots: Arm, bound: yes, icon: none, secret: yes, tell: no}
    name: Ripe Spoon
    aliases: [song]
    description: It goes ting. The other one goes tong.
    pictures: assets/spoon.svg
    use_text: "*Ting!*"
  - {<<: *held, name: Little Cloud, aliases: [blanket], pictures: assets/cloud.svg, description: "Warm, woolly and only slightly wet."}
  - {<<: *held, name: Dot in a Jar, aliases: [dot, fish, jar, night light], pictures: assets/dot.svg, description: A small bright fish. She is being very brave.}
  - {<<: *held, name: Spare Night, aliases: [bag], pictures: assets/night.svg, description: "Twelve whole hours, with the stars already sewn on."}
  - {<<: *held, name: Nightcap, slots: Head, aliases: [hat, cap], pictures: assets/nightcap.svg, description: "Stripy, with a bobble."}

rules:
  - name: Morning again
    trigger: time
    at: "0:15"
    cooldown: 90 minutes
    when: [not tucked in, {not: {at: The Deep End}}, {not: {at: The Winding House}}]
    text: "*Ping!* Up comes the sun. It is morning **again**."
  - name: Seven arms full
    when: {stat: Full arms, at_least: 7}
    text: That’s everything, and **seven** arms full. Back to Crumpet, quick!

objectives:
  - name: Find out who is crying
    starts_open: yes
    complete_when: {visited: Crumpet’s Hill}
    hints: Go to Crumpet’s Hill.
  - name: Get Crumpet to sleep
    description: >-
      {if Full arms >= 7: You have everything that he needs. | Still to find:}
      {if not got spoons: A song.} {if not got clouds: A blanket.} {if not got light: A night light.} {if not got night: A longer night.}
    complete_when: {stat: Full arms, at_least: 8}
    hints:
      - {when: tucked in, text: What do you like best at bedtime? There is no wrong answer.}
      - {when: {stat: Full arms, at_least: 7}, text: Go to Crumpet’s Hill and put him to bed.}
      - {when: [{at: Spoon Wood}, not got spoons], text: The trees are ticklish.}
      - {when: [{at: Cloud Farm}, not got clouds], text: Clouds only trust other clouds. Could you look like one?}
      - {when: [{at: The Deep End}, not got light], text: The fish does not know that she glows. Tell her!}
      - {when: [{at: The Winding House}, not got night], text: Ask the way that a tortoise would.}
      - {when: not got spoons, text: There is a song in Spoon Wood. All the paths start at Crumpet’s Hill.}
      - {when: not got clouds, text: There is a blanket at Cloud Farm.}
      - {when: not got light, text: There is a night light in the Deep End.}
      - There is a longer night in the Winding House.

endings:
  - name: The Eighth Arm
    picture: assets/asleep.svg
    text: |-
      It goes all the way round him, just. He is as warm as toast.

      “Oh,” says Crumpet. “*That’s* what I wanted.”

      The other eye closes. One small smoke ring floats up, and then another. And all over Little Often, for the first time ever, it goes on being night.

      Sleep tight.
  - name: Popcorn for Everyone
    picture: assets/popcorn.svg
    text: |-
      Crumpet squeaks. He snorts. He rumbles. And then… **KA-POP!**

      Popcorn! Up to the stars and down again! The clouds eat it out of the air. You play the spoons, Dot flashes like a disco, and Mr Presently starts a dance that he will finish on Friday.

      Nobody gets any sleep at all. It is the best night that there has ever been.
  - name: Look Who’s Asleep
    picture: assets/snooze.svg
    text: |-
      The night is so long. The clouds are so soft. You will just rest one arm. And another. And…

      Crumpet looks down. Very carefully, he pulls a cloud up to your chin.

      “Shh,” he tells the stars. “Octopus *tired*.”

      He stays as quiet as he can, to look after you. It is such hard work that in two minutes he is snoring too.

codex:
  - {name: Little Often, type: Place, picture: assets/puddle.svg, summary: A very small moon., text: "A day here lasts one hour, so there are twenty-four breakfasts. It goes round a planet called Big Seldom."}
  - {name: Octopuses, type: Lore, picture: assets/tolly.svg, summary: All of this is true., text: "A real octopus has three hearts, blue blood and no bones. It can change colour, and it tastes things with its arms. Very few live on [[Little Often]]."}
