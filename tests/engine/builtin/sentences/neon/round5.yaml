- say:
    - take out the camera
    - yank the cable on that camera
    - cam off
  means: Disable the camera
- say:
    - get my fixer on the phone
    - ring fixer
  means: Call your fixer
- say:
    - tag the wall
    - leave my mark with some spray paint
  means: Spray your tag on the wall
- say:
    - hold my nose and dig through the dumpster
    - dumpster dive
  means: search the dumpster
- say: It's pouring. Grab the umbrella.
  means: take umbrella
- say:
    - slide my shades on
    - put on sunglasses
  means: wear shades
- say:
    - slap on a stim patch
    - pop a stim
  means: use stim patch
- say:
    - duck into the noodle bar to get out of the rain
    - I'm hungry, let's get noodles at the bar
  means: go to Noodle Bar
- say: what's the graffiti say
  means: look at graffiti
- say: how much heat is on me?
  reply: [Heat, "2"]
- say: cred
  reply: [Cred, "8"]
- say:
    - what's my balance
    - how much yen
  reply: "60"
- say: what's the job again
  reply: prototype
- say:
    - better not touch the camera
    - no calls
  nothing: yes
- after: south
  say:
    - a bowl of noodles, Chen
    - order some noodles
  means: buy noodles
- after: south
  say:
    - see what's on the news
    - I glance up at the news while I wait
  means: Watch the news
- after: south
  say: what do you know about the corp?
  means: Ask Old Chen about the corporation
- after: south
  say:
    - Chen, I need a way into that building
    - know any way in?
  means: Ask Old Chen about a way in
- after: south
  say: how much do I owe?
  means: Ask Old Chen about your debt
- after: north
  say:
    - swipe my card at the turnstile
    - tap keycard on the reader
    - badge through the turnstile
  means: Use the keycard on the turnstile
- after: north
  say:
    - tell her I'm the technician
    - pose as a tech
    - Hi, I'm a technician, here to fix the servers
  means: Pretend to be a technician
- after: north
  say:
    - turn on the charm with the receptionist
    - chat up the android
  means: Flirt with the receptionist
- after: north
  say:
    - I'd like to book an appointment
    - schedule a meeting
  means: Make an appointment
- after: north
  say: what's on the ninth floor?
  means: Ask Receptionist about the ninth floor
- after: north
  say:
    - take the elevator up
    - ride the lift to the server room
  means: up
- after: [north, up]
  say:
    - jack into the terminal
    - break into the computer
    - crack my knuckles and start hacking
  means: Hack the terminal
- after: [north, up]
  say:
    - delete the logs
    - wipe the security footage so nobody knows I was here
  means: Erase the security logs
- after: [north, up]
  say:
    - climb into the vent
    - squeeze into the duct
  means: Crawl into the air duct
- after: [north, up]
  say:
    - kill the power
    - shut down the electricity
  means: Cut the power
- after: [north, up]
  say:
    - pocket the chip and act natural
    - swipe chip
  means: take chip
- after: [north, up]
  say: throw the lab coat on as a disguise
  means: [take coat, wear coat]
