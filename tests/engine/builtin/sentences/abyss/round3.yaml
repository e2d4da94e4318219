- say:
    - send out a ping
    - activate sonar
  means: Ping the sonar
- say:
    - up periscope
    - put the periscope up
  means: Raise the periscope
- say:
    - try to raise the surface on the radio
    - get on the radio and call for help
  means: Contact the surface
- say:
    - kill that damn alarm
    - make the alarm stop
  means: Mute the alarm
- say: flip to the last entry in the log
  means: look at logbook
- say:
    - take a couple of painkillers for the headache
    - swallow a pill
  means: use painkillers
- say:
    - slide down the ladder to the pump room
    - The leak must be below. I go down.
  means: go to Pump Room
- say:
    - lab
    - hurry to the lab before it floods
  means: go to Laboratory
- say: how deep are we?
  reply: [Depth, "900"]
- say:
    - check oxygen
    - air status
  reply: [Air, "82"]
- say: what's the battery level
  reply: [Battery, "43"]
- say:
    - what rooms connect to this one?
    - list exits
  reply: [Pump Room, Laboratory]
- say:
    - blowing the ballast is a last resort
    - Do NOT blow the ballast
    - what does blowing the ballast do?
    - could we survive if I blew the ballast?
  nothing: yes
- after: [down, take wrench]
  say:
    - use the wrench on the bolt
    - crank the bolt down until it stops leaking
  means: Tighten the bolt
- after: [down, take wrench]
  say:
    - fire up the pump
    - switch the pump on
  means: Start the pump
- after: [down, take wrench]
  say:
    - slam the hatch shut
    - dog the hatch
  means: Seal the hatch
- after: [down, take wrench]
  say:
    - yank the locker open
    - see what's inside the locker
  means: open locker
- after: [down, take wrench]
  say: what's the gauge reading?
  means: look at gauge
- after: [down, open locker, take fuse]
  say:
    - swap out the blown fuse
    - put the new fuse in the pump
  means: Replace the fuse
- after: [down, open locker, take fuse]
  say: the crowbar might come in handy so I bring it along
  means: take crowbar
- after: [down, open locker, take fuse]
  say: push the locker door shut
  means: close locker
- after: east
  say:
    - patch her up
    - let me take care of that arm, doctor
    - stop the bleeding
  means: Bandage her arm
- after: east
  say:
    - Doctor, the station is flooding!
    - tell her about the flooding
  means: Warn her about the flood
- after: east
  say: scoop some water from the tank into my jar
  means: Collect a sample
- after: east
  say: rap my knuckles on the glass
  means: Tap on the tank
- after: east
  say: What the hell is that creature?
  means: Ask Dr Okafor about the creature
- after: east
  say: is anyone coming to save us?
  means: Ask Dr Okafor about rescue
- after: east
  say: what were you researching down here
  means: Ask Dr Okafor about her research
- after: south
  say:
    - suit up
    - wriggle into the diving suit
  means: [take suit, wear suit]
- after: south
  say: I take a deep breath and jump in
  means: Dive into the water
