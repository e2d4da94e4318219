- say:
    - I climb into the pressure suit and check the seals
    - don suit
  means: [take suit, wear suit]
- say: duct tape fixes everything, I'm taking it
  means: take tape
- say:
    - pull up the mission log
    - what does the log say
  means: look at log
- say:
    - get some exercise on the treadmill
    - go for a jog
  means: Run on the treadmill
- say: record a video for my family
  means: Record a message for home
- say: Commander, how long until the storm hits?
  means: Ask Commander Reyes about the storm
- say:
    - how are we doing for food, commander?
    - ask reyes re supplies
  means: Ask Commander Reyes about supplies
- say: any word from the geologist?
  means: Ask Commander Reyes about the missing geologist
- say:
    - I volunteer
    - tell her I'll go outside
  means: Volunteer to go outside
- say:
    - You should get some sleep, Commander.
    - suggest she takes a nap
  means: Tell her to get some sleep
- say: wolf down the protein bar
  means: eat bar
- say:
    - go check on the greenhouse
    - e
  means: go to Greenhouse
- say:
    - oxygen level?
    - how much O2 have I got
  reply: [Oxygen, "66"]
- say: what's my radiation reading
  reply: [Radiation, "12"]
- say: remind me of the objective
  reply: Earth
- say: who else is in here
  reply: Reyes
- say:
    - I'm not going out in that storm
    - should I put the suit on?
    - I'll check the greenhouse later
  nothing: yes
- after: take filter
  say:
    - swap the filter in the scrubber
    - fit the new filter
    - replace filter
  means: Change the filter
- after: east
  say:
    - dig up the potatoes
    - pick some potatoes for dinner
  means: Harvest the potatoes
- after: east
  say:
    - tape over the crack in the dome
    - seal the leak before it gets worse
  means: Patch the crack
- after: east
  say:
    - raise the thermostat
    - make it warmer in here
  means: Turn up the heat
- after: east
  say: crouch and look beneath the bench
  means: search under the bench
- after: out
  say:
    - brush the dust off the panels
    - sweep panels
  means: Clean the solar panels
- after: out
  say:
    - plug in the rover
    - charge the rover's batteries
  means: Recharge the rover
- after: out
  say:
    - collect some soil
    - scoop up a sample of dirt
  means: Take a soil sample
- after: out
  say:
    - hike up to the ridge
    - bound off towards the ridge in the low gravity
  means: go to Ridge
- after: [out, north]
  say:
    - realign the dish
    - aim the antenna at earth
  means: Point the dish at Earth
- after: [out, north]
  say: take a picture of the sunset
  means: Photograph the sunset
- after: [out, down]
  say:
    - smash it with the hammer
    - I lash out at the thing
  means: attack crawler
  or: [attack crawler with hammer]
- after: [out, down]
  say: patch my wounds with the first aid kit
  means: use first aid kit
- after: [out, down]
  say: get me out of here!
  means: flee
