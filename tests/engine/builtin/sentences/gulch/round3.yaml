- say:
    - I swing down from the saddle and tie my mare to the post
    - tether horse
  means: Hitch your horse
- say:
    - pump myself some water
    - Parched, I crank the pump handle a few times.
  means: Work the pump
- say:
    - Squinting against the glare, I take a gander at that poster
    - who's on the poster?
  means: look at poster
- say:
    - rip the poster down and fold it up
    - reckon I'll keep that poster
  means: take poster
- say:
    - I push through the saloon doors
    - A drink first. To the saloon!
    - lets hit the saloon
  means: go to Saloon
- say:
    - go find the sheriff
    - I'd best pay the sheriff's office a visit
  means: go to Sheriff's Office
- say:
    - I settle my hat on my head
    - hat on
  means: wear stetson
- say: gnaw on a strip of jerky while I wait
  means: eat jerky
- say: I've had enough of this town. I climb aboard the stagecoach.
  means: Board the stagecoach
- say:
    - how many dollars have I got to my name?
    - cash?
  reply: "17"
- say: what's my nerve at
  reply: [Nerve, "5"]
- say:
    - list my gear
    - am I carrying a gun?
  reply: Revolver
- say:
    - who am I supposed to be hunting?
    - current quest
  reply: Black Jack
- say:
    - I ain't getting on that stagecoach
    - Suppose I took the stagecoach, where would it go?
    - the mine can wait
    - I'm in no hurry to visit the mine
  nothing: yes
- after: east
  say:
    - Whiskey.
    - Pour me a whiskey, ma'am
    - I slap two dollars on the bar and order a whiskey
  means: buy whiskey
- after: east
  say:
    - tickle the ivories
    - bang out a tune on the piano
  means: Play the piano
- after: east
  say:
    - Deal me in, boys
    - sit in on a hand of poker
    - play cards
  means: Join the poker game
- after: east
  say:
    - Evening. I'm looking for a man called Black Jack.
    - know where I can find Jack?
  means: Ask Miss Lottie about Black Jack
- after: east
  say:
    - I hear the bank got robbed
    - get her talking about the robbery
  means: Ask Miss Lottie about the bank robbery
- after: east
  say:
    - May I have this dance?
    - dance with Lottie
  means: Ask Miss Lottie to dance
- after: east
  say: I tip my hat and say howdy to the bartender
  means: talk to Lottie
- after: east
  say: finish up and head outside
  means: out
  or: [west]
- after: west
  say: pick up the badge and pin it to my chest
  means: [take star, wear star]
- after: west
  say:
    - send a telegram to the marshal
    - use the telegraph
  means: Wire the marshal
- after: west
  say: What happened to your leg, Sheriff?
  means: Ask Sheriff Boone about his leg
- after: west
  say: how much is the bounty?
  means: Ask Sheriff Boone about the reward
- after: [west, Ask Sheriff Boone about the reward]
  say:
    - Count me in
    - sure, I'll take the job
  means: I'll bring him in.
- after: [west, Ask Sheriff Boone about the reward]
  say: no thanks, sounds too risky
  means: Too dangerous for me.
- after: [west, Ask Sheriff Boone about the reward]
  say: how many men ride with him?
  means: "How many men has he got?"
- after: [north, take pickaxe]
  say:
    - tear the planks down
    - lever those boards loose with the pickaxe
  means: Pry off the boards
- after: [north, take pickaxe]
  say:
    - swing the pickaxe at the seam
    - dig for gold
  means: Mine the seam
- after: [north, take pickaxe]
  say:
    - holler down the tunnel
    - I cup my hands and yell "Anybody there?"
  means: Shout into the tunnel
- after: [north, take pickaxe]
  say:
    - sift through the rocks in the cart
    - anything in the cart?
  means: search the cart
- after: [north, take pickaxe]
  say: I don't need this pickaxe any more so I toss it
  means: drop pickaxe
- after: [north, down]
  say:
    - I draw and shoot him
    - plug the varmint
    - fire!
  means: attack outlaw
  or: [attack outlaw with revolver]
- after: [north, down]
  say: hightail it outta here
  means: flee
