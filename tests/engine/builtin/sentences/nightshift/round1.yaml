- say:
    - I'd better grab that torch in case the lights go out
    - might as well take the flashlight
  means: take flashlight
- say:
    - write my name in the log
    - I sign in
  means: Sign the visitor log
- say: give the poor plant some water
  means: Water the fern
- say:
    - I flash my ID at the guard
    - hold my badge up so he can see it
  means: Show your badge
- say:
    - I tell him my sister is sick
    - Please, my sister's really ill
  means: Tell him your sister is ill
- say:
    - Hey Marcus, are the cameras working?
    - ask the guard about the CCTV
  means: Ask Marcus Bell about the cameras
- say: what happened to the power?
  means: Ask Marcus Bell about the power cut
- say:
    - take the stairs up to the office
    - I head upstairs, trying to look casual
  means: go to Office
- say:
    - scarf down my sandwich
    - I'm starving. I unwrap my sandwich and eat it
  means: eat sandwich
- say:
    - score
    - what's my score so far?
  reply: [Score, "15"]
- say: how stressed am I?
  reply: [Stress, "3"]
- say: do I know what time it is?
  reply: "22:00"
- say:
    - what have I got on me right now?
    - do I have a raincoat?
  reply: Raincoat
- say:
    - I would never pull the fire alarm
    - don't sign anything
    - what if I pulled the alarm
  nothing: yes
- after: east
  say:
    - give the vending machine a good thump
    - jiggle the machine to get the crisps out
  means: Shake the vending machine
- after: east
  say:
    - switch the TV off
    - kill the telly
  means: Turn off the television
- after: east
  say:
    - crash on the couch for a bit
    - lie down on the sofa
  means: Take a nap on the sofa
- after: east
  say: could I get a coffee?
  means: buy coffee
- after: east
  say: Sorry to bother you, but do you happen to know the password?
  means: Ask Priya about the password
- after: east
  say: have you heard any weird sounds tonight?
  means: Ask Priya about strange noises
- after: east
  say:
    - offer to help with the mopping
    - give her a hand
  means: Help Priya mop the floor
- after: up
  say:
    - try logging on to the PC
    - hack the computer
    - I sit down at the computer and log in
  means: Log in to the computer
- after: up
  say:
    - check the voicemail
    - play the messages on the phone
  means: Listen to the voicemail
- after: up
  say:
    - dial 911
    - ring the cops
  means: Call the police
- after: up
  say:
    - swipe the thumb drive
    - slip the usb into my pocket
  means: take usb stick
- after: up
  say:
    - go through the filing cabinet
    - I rifle through the drawers of the cabinet looking for evidence
  means: search the filing cabinet
- after: up
  say: what's written on the note?
  means: look at sticky note
- after: [down, take screwdriver]
  say:
    - flip the breaker back on
    - fix the fuse box
  means: Reset the breaker
- after: [down, take screwdriver]
  say:
    - take the cover off the vent with the screwdriver
    - open the vent
  means: Unscrew the vent
- after: [down, take screwdriver]
  say:
    - shut off the valve
    - turn the valve to stop the leak
  means: Close the valve
