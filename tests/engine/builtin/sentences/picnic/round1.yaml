- say:
    - i want to jump on the bed!!!
    - boing boing on the bed
  means: Bounce on the bed
- say: clean my teeth
  means: Brush your teeth
- say:
    - put my toys away
    - clean up my room
  means: Tidy up the toys
- say: put my boots on because its muddy
  means: wear wellies
- say:
    - can i go outside and play
    - hop out to the meadow
  means: out
- say: is anything hiding under my bed
  means: search under the bed
- say: how many stars do i have
  reply: [Gold Stars, "2"]
- say:
    - what does badger want
    - what do i need to get
  reply: honey
- after: out
  say:
    - splash in the puddle
    - stomp in the big muddy puddle
  means: Jump in the puddle
- after: out
  say:
    - swing
    - play on the swing
    - i wanna go on the swing
  means: Have a go on the swing
- after: out
  say:
    - catch the butterfly
    - run after the butterfly
  means: Chase the butterfly
- after: out
  say: go up the tree
  means: Climb the apple tree
- after: out
  say:
    - lets go see the ducks at the pond
    - skip to the pond
  means: go to Duck Pond
- after: out
  say:
    - i dont like puddles
    - the butterfly is pretty
  nothing: yes
- after: [out, go to Duck Pond]
  say:
    - go for a ride in the boat
    - paddle the boat
  means: Row the boat
- after: [out, go to Duck Pond]
  say: throw a stone in the water
  means: Skim a stone
- after: [out, go to Duck Pond]
  say: hello duck do you want to come to the party
  means: Invite Mrs Waddle to the party
- after: [out, go to Duck Pond]
  say: where are your babies
  means: Ask Mrs Waddle about her ducklings
- after: [out, take honey, go to Badger's House]
  say:
    - cuddle badger
    - i put my arms around him
  means: Give Badger a hug
- after: [out, take honey, go to Badger's House]
  say:
    - sing to badger
    - happy birthday to you!
  means: Sing Happy Birthday
- after: [out, take honey, go to Badger's House]
  say: make him laugh
  means: Tell Badger a joke
- after: [out, take honey, go to Badger's House]
  say:
    - why are you crying badger
    - whats the matter
  means: Ask Badger about why he is sad
- after: [out, take honey, go to Badger's House]
  say: here badger this balloon is for you
  means: Give Badger the balloon
- after: [out, take honey, go to Badger's House]
  say: give Badger everything
  means: [Give Badger the balloon, Give Badger the honey]
