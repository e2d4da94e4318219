- say:
    - grab the helmet and stick it on my head
    - "Safety first: I pick up the helmet and put it on."
  means: [take helmet, wear helmet]
- say:
    - float over to the bridge
    - I should probably check out the bridge first, so I head there
  means: go to Bridge
- say:
    - rub the ice off the window
    - clear the viewport so I can see out
  means: Wipe the frost from the viewport
- say:
    - how's my oxygen?
    - how much air do I have left
    - o2
  reply: [Oxygen, "74"]
- say: what state is the hull in?
  reply: [Hull, "61"]
- say:
    - which ways can I go from here?
    - where does this place lead
  reply: [Bridge, Engineering]
- say:
    - I'm not leaving in the pod without the crew
    - is it safe to launch the pod?
  nothing: yes
- after: fore
  say:
    - radio for help
    - transmit an SOS
    - broadcast a mayday
  means: Send a distress call
- after: fore
  say:
    - run a scan
    - ORLA, scan the station for life
  means: Scan for life signs
- after: fore
  say:
    - adjust the antenna
    - fiddle with the antenna controls
  means: Realign the antenna
- after: fore
  say: I flop into the chair
  means: Sit in the captain's chair
- after: fore
  say:
    - Computer, where is the crew?
    - where did everybody go, ORLA?
  means: Ask ORLA about the crew
- after: fore
  say: what caused the accident
  means: Ask ORLA about the accident
- after: fore
  say: I get down on my knees to look under the chair
  means: search under the chair
- after: [down, take power cell, up, aft]
  say:
    - plug the cell into the reactor
    - put the battery in the reactor
  means: Install the power cell
- after: [down, take power cell, up, aft]
  say:
    - patch up the leak
    - weld the crack in the pipe shut
  means: Repair the pipe
- after: [down, take power cell, up, aft]
  say:
    - yank on the lever as hard as I can
    - throw the lever
  means: Pull the lever
- after: [down, take power cell, up, aft]
  say: restart the robot
  means: Reboot Tek
- after: down
  say: help myself to two ration bars
  means: take 2 ration bars
- after: [down, in]
  say:
    - blast the drone
    - open fire!
    - I take aim and fire at the drone
  means: attack drone
- after: [down, in]
  say: patch myself up with the medkit
  means: use medkit
