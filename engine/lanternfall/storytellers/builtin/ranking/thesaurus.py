"""A broad table of verbs by sense, and which senses are near to or the reverse of each other.

It adds to `verbs`, whose senses it shares, and is kept apart because a word from here is only evidence: it
never makes a reading exact. "My" and "myself" stand for anybody's.
"""

from typing import Final

from lanternfall.storytellers.builtin.lexicon import word_set

WIDER: Final = {
    "look": "scan, scrutinise, scrutinize, eye, eyeball, regard, behold, ogle, gawk, gape, squint, glare, "
    "goggle, size up, scope out, take in, suss out, assess, appraise, analyse, analyze, review, "
    "contemplate, pore over, look at, look around, look round, look about, look out, gander, glimpse, "
    "inspection, get my bearings, take stock, cast an eye, cast my eye, cast my eyes, run my eye, "
    "run my eyes, turn my attention, focus on, notice, spy, lk, exa, insp, check on, visit with, peep, "
    "marvel, case, get a look, keep an eye, feast my eyes, bring up, call up, catch sight of",
    "read": "translate, decode, decrypt, interpret, make out, make sense of, puzzle out, work out, "
    "figure out, thumb through, flick through, page through, browse, read out, read up, scroll through, "
    "transcribe, study, pore over, spell out, solve, crack",
    "listen": "overhear, hearken, hark, tune in, put my ear, press my ear, cup my ear, play back, replay, "
    "listen in, keep my ears open, keep an ear, prick up my ears, strain my ears, lend an ear",
    "smell": "whiff, inhale, breathe in, snuffle, scent",
    "touch": "finger, handle, palm, caress, fondle, trace, run my hand, run my hands, run my fingers, "
    "run my finger, run a hand, run a finger, lay a hand, lay my hand, put my hand, place my hand, "
    "put my hands, place my palm, pinch, jab, boop, brush",
    "search": "go through, ransack, sift, root, rootle, ferret, delve, probe, scavenge, scrounge, frisk, "
    "trawl, snoop, nose around, nose about, nose through, poke about, poke through, poke in, dig around, "
    "dig into, fish around, fish about, feel around, feel about, fumble, scrabble, sort through, "
    "pick through, turn out, raid, part, locate, track down, hunt for, scout, pat down, look beyond, "
    "peep under, peep behind, peep in, peep inside, glance under, glance behind, glance inside, see under, "
    "see behind, see inside, stick my hand, have a nose, turn upside down, sweep, stick my arm, "
    "put my hand in, put my arm in, slide a hand, slip a hand, slide my hand",
    "go": "trudge, stride, saunter, amble, trek, hike, jog, sprint, dash, race, rush, bolt, scurry, "
    "scamper, scuttle, skip, trot, gallop, plod, tramp, traipse, shuffle, stagger, stumble, limp, hobble, "
    "toddle, waddle, mosey, meander, roam, ramble, venture, advance, float, glide, zoom, zip, whizz, nip, "
    "pop, duck into, duck in, duck through, drop by, drop in, stop by, swing by, call in, call at, pop in, "
    "pop into, pop over, hasten, hustle, speed, cycle, navigate, pad, stomp, storm, swagger, strut, slog, "
    "trundle, bound, barrel, lope, prance, tread, troop, push on, push ahead, forge ahead, strike out, "
    "wend my way, work my way, find my way, pick my way, feel my way, take me, take us, bring me, "
    "get going, get moving, get over to, make a beeline, make tracks, hightail, teleport, warp, beam, "
    "relocate, traverse, pass through, cut through, cut across, move on, move, report to, retire to, "
    "adjourn, repair to, set course, set a course, set sail, slither, flit, flutter, sidle, edge, inch, "
    "stalk, lumber, tootle, pootle, trail, take myself, slip off, slip out, slip away, show me to, lead me, "
    "lead the way, lead on, escort me, walk on, go on, head off, nip out, pop out, pop back, whizz off, "
    "hot foot it, beeline, come along, bike, sidestep to, chug along, putter, clump, clomp, toddle off, "
    "mooch, schlep, waltz, breeze, tear off to, make haste, journey on, drag myself, haul myself to, "
    "let myself into, push through, shove through, pay a visit, whoosh, squeeze through, crawl through",
    "return": "retrace, double back, circle back, run back, hurry back, make my way back, revisit",
    "enter": "step in, step into, step inside, let myself in, barge in, burst in, hop in, hop into, "
    "jump in, climb in, climb into, hop on, hop aboard, set foot, infiltrate",
    "leave": "vacate, clear out, clear off, head out, step out, walk out, see myself out, let myself out, "
    "take my leave, get outta, quit, evacuate, abandon",
    "climb": "shin, shinny, shimmy, go up, get up, hoist myself, haul myself, pull myself, heave myself, "
    "surmount, vault",
    "descend": "go down, shin down, slide down, drop down, dismount, clamber down",
    "take": "nab, snag, bag, swipe, yoink, snaffle, snap up, acquire, obtain, procure, claim, secure, "
    "recover, reclaim, salvage, lift, help myself, have, keep, bring, bring along, take along, stash, stow, "
    "pack, tuck away, hang on to, hang onto, hold on to, hold onto, get hold of, take hold of, grasp, grip, "
    "clutch, clasp, reach for, fish out, pull out, dig out, get out, extract, commandeer, confiscate, "
    "appropriate, requisition, grabs, gimme, need, heft, lay claim, make off with, unhook, nick, pinch, tk, "
    "adopt, round up, remove, gather up, snatch up, grab up, sweep up, give me, pass me, hand me, get me, "
    "take back, get back, pick out, bundle up, nobble, pouch, load up on, rescue, lug, tote, cart, "
    "shoulder, arm myself with",
    "drop": "abandon, jettison, shed, unload, offload, deposit, let go, let fall, toss, toss away, "
    "toss aside, throw out, throw down, chuck, chuck away, cast aside, cast off, set aside, put aside, "
    "lay aside, put back, bin, trash, junk, scrap, lose, dispose of, part with, relinquish, plonk, plop, "
    "leave, release, unburden, lighten",
    "put": "install, plug in, load, mount, position, pop, stuff, shove, cram, wedge, slide, slip, tuck, "
    "nestle, rest, prop, lean, balance, stack, pile, deposit, store, stash, stow, drop, plant, connect, "
    "hook, hook up, hang up, affix, clip, pin, screw in, thread, embed, lodge, plonk, plop, dip, dunk, "
    "feed, post, arrange, add, seat, file, shelve, reattach, reconnect, submerge, immerse, return",
    "cover": "cover, wrap, drape, tuck in, tuck up, swaddle, bundle, blanket, shroud, envelop, spread, "
    "veil, conceal, smother, camouflage, wrap up, cover up",
    "throw": "lob, pitch, heave, sling, launch, flick, flip, skim, bowl, pelt, yeet, bung, catapult, skip, "
    "cast off",
    "give": "fork over, fork out, cough up, turn over, turn in, hand in, hand back, gift, grant, bestow, "
    "award, share, surrender, yield, supply, provide, proffer, hold out, extend, slip, slide, toss, spare, "
    "sacrifice, entrust, let have, drop off, serve, contribute, submit, part with, give away, give up, "
    "nourish, reward",
    "show": "flash, reveal, exhibit, demonstrate, produce, show off, flaunt, wave, hold out, point out, "
    "whip out, swipe, scan, present, let see, let read, hand up",
    "equip": "throw on, pull on, shrug on, shrug into, slip into, get into, change into, climb into, "
    "step into, dress, dress up, suit up, gear up, buckle on, buckle, lace up, clip on, tie on, pop on, "
    "stick on, slap on, chuck on, sling on, bung on, arm myself, unsheathe, unsheath, unholster, whip out, "
    "pull out, take up, take out, get out, raise, shoulder, sport, wrap up in, bundle up, fasten, zip up, "
    "eq, switch to, heft, bare, arm, wrap myself, swap to, do up, button up, have on, get dressed, "
    "get dressed in, wriggle into, squeeze into, struggle into, dress in, slide on, pull up, "
    "arm myself with",
    "unequip": "shrug off, shrug out of, pull off, peel off, slip off, slip out of, kick off, strip, "
    "strip off, tear off, rip off, throw off, get out of, shed, unbuckle, unstrap, unclip, unclasp, "
    "undress, disrobe, lower, sheath, put up, yank off, whip off, unfasten",
    "use": "utilise, utilize, make use of, try out, test, test out, engage, trigger, run, start, start up, "
    "fire up, boot, boot up, power up, power on, deploy, manipulate, fiddle, tinker, mess with, "
    "mess around, mess about, play with, toy with, interact, access, administer, inject, have a go, "
    "give a go, do, deal with, see to, tend, tend to, attend to, sort out, take care of, man, initiate, "
    "execute, perform, begin, invoke, go, whirl, shot, experiment, set off, work on, get to work, "
    "resort to, employ",
    "consume": "chug, guzzle, swig, slurp, glug, down, knock back, toss back, gulp down, imbibe, drain, "
    "sup, lap, scarf, scoff, wolf, gobble, chomp, chew, crunch, gnaw, snack, feast, dine, tuck into, "
    "dig into, polish off, finish, finish off, sample, ingest, chow, nom, partake, savour, savor, neck, "
    "mouthful, quench, slake, pop, sink my teeth, eat up, drink up, lunch, smoke, suck, lick, sup up, "
    "tuck in, scarf down, wolf down, gobble up, wash down, wet my whistle, draught, swill, eat some, "
    "break my fast, have",
    "light": "spark, spark up, strike, torch, set alight, set ablaze, set on fire, rekindle, stoke, "
    "illuminate, shine, flick on, click on, flip on, fire up, power on, power up, start a fire, "
    "make a fire, build a fire, get a fire, put a match, set a match, "
    "put on, brighten, incinerate, scorch, "
    "feed the fire",
    "douse": "snuff out, stamp out, smother, dampen, dim, flick off, click off, flip off, shut off, "
    "shut down, power off, power down, unplug, disconnect, kill, cut, silence, mute, stop, halt, disarm, "
    "puff out, pinch out, darken, cancel, disengage, abort, shut up, knock out, take out, neutralise, "
    "neutralize",
    "buy": "rent, hire, book, reserve, lease, charter, splurge, splash out, shell out, invest in, stock up, "
    "treat myself, sell me, shop for, spring for, pick up",
    "sell": "flog, hawk, hock, peddle, vend, trade in, cash in, offload, auction, fence, unload, sell off",
    "pay": "settle, settle up, repay, pay off, pay up, reimburse, compensate, fork out, fork over, "
    "cough up, shell out, donate, bet, wager, stake",
    "trade": "swap, exchange, do business, window shop",
    "haggle": "dicker, beat down, knock down, talk down",
    "talk": "natter, gossip, chatter, chitchat, chinwag, confer, communicate, engage, accost, "
    "catch up with, strike up a conversation, start a conversation, have a word, make conversation, "
    "make small talk, conversation, word, contact, consult, chat up, get to know, socialise, mingle, "
    "check in with, check on, tlk",
    "greet": "salute, welcome, say hi, say hello, wave to, wave at, wave hello, shake hands, introduce, "
    "howdy, hiya, meet, bid, wish",
    "ask": "press, probe, pester, badger, demand, sound out, bring up, raise, broach, implore, beseech, "
    "entreat, petition, appeal, pick the brains, wonder aloud, find out from, cross examine",
    "tell": "confide, confess, admit, disclose, divulge, report, relate, recount, narrate, describe, "
    "notify, alert, advise, remind, assure, promise, swear, let know, break the news, fill in, brief, "
    "share, reveal, own up, come clean, teach, instruct, order, command, suggest, propose, crack, spin",
    "say": "mutter, murmur, mumble, exclaim, declare, announce, proclaim, state, remark, respond, retort, "
    "holler, bellow, roar, scream, shriek, blurt, stammer, growl, hiss, bark, add, insist, pronounce, "
    "intone, repeat, voice, cry out, speak up, pipe up, comment, complain, argue, protest",
    "call": "call, phone, dial, telephone, ring, ring up, radio, hail, page, summon, signal, beckon, "
    "flag down, wave down, contact, buzz, text, message, email, call for, send for, whistle for, alert, "
    "raise, put through, get on to, get hold of, reach, get through, shout for, yell for, order, request, "
    "wire, cable, telegraph",
    "send": "send, transmit, broadcast, beam, relay, dispatch, post, mail, forward, upload, radio, signal, "
    "air, issue, emit, put out, send out, send off, submit, wire, cable, telegraph, fax",
    "accept": "accept, agree, consent, say yes, volunteer, take on, sign up, go along with, approve, "
    "confirm, comply, obey, commit, pledge, vow, promise, swear, side with, take up, count me in, "
    "sign me up, take the job",
    "refuse": "refuse, decline, reject, turn down, say no, deny, disagree, object, rebuff, spurn, defy, "
    "pass on, count me out",
    "invite": "invite, ask along, ask over, ask round, ask out",
    "wait": "hang around, hang about, hang out, hang on, hold on, stand by, sit tight, bide my time, "
    "kill time, kill some time, loiter, idle, dawdle, tarry, stick around, stay put, while away, await, "
    "twiddle my thumbs, let time pass, sit it out, hold still, remain",
    "rest": "unwind, lounge, chill, recline, recuperate, catch my breath, put my feet up, take five, "
    "take a breather, take it easy, lay down, lie, stretch out, sprawl, snooze, breather, break, meditate, "
    "laze, curl up, bask, siesta, close my eyes, shut my eyes, rest my eyes",
    "sleep": "slumber, snooze, kip, crash, turn in, bed down, hit the hay, hit the sack, nod off, "
    "drift off, doze off, drop off, pass out, call it a night, call it a day, get some shut eye, retire, "
    "dream, spend the night, stay the night, stay overnight, hibernate",
    "sneak": "prowl, steal past, slip past, slip by, edge past, sidle past, duck behind, duck under, "
    "crouch behind, crouch down behind, lie low, lay low, keep low, stay low, keep out of sight, "
    "stay out of sight, get out of sight, conceal myself, blend in, melt into, keep to the shadows, "
    "stick to the shadows, hunker, cower, duck inside, dive behind, dive under",
    "steal": "thieve, lift, palm, purloin, shoplift, poach, snitch, burgle, mug, plunder, pillage, relieve, "
    "make off with, pick the pocket, pick his pocket, pick her pocket",
    "attack": "smite, lunge, thrust, slice, hack, cleave, chop, cut, cut down, jab, skewer, impale, spear, "
    "pierce, run through, bludgeon, club, clobber, wallop, whack, thwack, smack, slap, thump, bonk, bop, "
    "belt, sock, slug, deck, pummel, batter, beat, beat up, pound, smash, crush, stomp, squash, swat, "
    "blast, zap, fire, open fire, gun down, snipe, assault, assail, engage, battle, duel, brawl, wrestle, "
    "grapple, rush, pounce, go for, lash out, lay into, set upon, take on, take down, take out, finish, "
    "finish off, dispatch, destroy, murder, execute, behead, decapitate, strangle, throttle, maul, "
    "vanquish, defeat, eliminate, annihilate, obliterate, riposte, counterattack, retaliate, fight back, "
    "swipe, loose, let fly, atk, att, k, swing at, throw a punch, land a blow, take a swing, take a shot, "
    "plunge, drive, bring down, have at, slug it out, bite, claw, scratch, elbow, knee, knife, gut, lance, "
    "flail, pelt, open up on, unload, squeeze the trigger, pull the trigger, put down",
    "flee": "leg it, scarper, scram, skedaddle, bolt, bail, bail out, book it, beat it, vamoose, abscond, "
    "make a run for it, make a break for it, make a dash, turn tail, fall back, pull back, back off, "
    "back away, disengage, break off, run for my life, get out of here, get outta here, get me out, "
    "hightail it, take flight, take to my heels, beat a retreat, cut and run, run like, get the hell out, "
    "get the heck out",
    "defend": "guard, shield, deflect, evade, sidestep, brace, protect, fend off, ward off",
    "heal": "treat, patch up, patch myself up, bind, dress, cure, nurse, tend, mend, medicate, revive, "
    "resuscitate, stitch, splint, salve, restore, patch my wounds, tend my wounds, treat my wounds",
    "open": "unscrew, uncork, unzip, unbutton, unclasp, unpack, unroll, unfold, unfurl, uncover, unveil, "
    "undo, pop, crack, crack open, pop open, swing open, throw open, fling open, push open, pull open, "
    "slide open, prop open, ease open, tear open, rip open, cut open, slit, open up, get into, cycle, "
    "draw back, lift the lid",
    "force": "jimmy, wrench, crowbar, pry off, prise off, pry up, lever up, bust, bust open, smash open, "
    "bash in, bash down, batter down, ram, shoulder, breach, break in, break into, break through, "
    "kick open, pick, lockpick, jam",
    "hack": "hack, hack into, log in, log on, log into, login, logon, sign in, sign into, sign on, access, "
    "crack, bypass, override, break into, get into, authenticate, decrypt, hotwire, jack in, unlock, "
    "reprogram",
    "close": "slam, latch, fasten, bar, barricade, block, plug, stopper, cork, cap, zip, shut off, "
    "close off, lock up, seal up, seal off, board up, draw, tighten, stop up, stem",
    "push": "thrust, depress, jab, punch, hit, mash, click, bump, jostle, budge, heave, shoulder, lean on, "
    "lean into, lean against, put my shoulder, put my weight, throw my weight, put my back, ram, roll, "
    "topple, tip, tip over, knock over, bear down, step on, stand on, pump, squeeze, squish, compress, "
    "wheel, prod, tap, poke, force down, hold down, slam, smack, slap, bash, thump, whack, flick, shunt, "
    "trundle, kick",
    "pull": "draw, wrench, jerk, tow, pluck, reel, reel in, hoist, winch, crank, throw, heave, tweak, "
    "twitch, rip, tear, uproot, extract, pull down, pull up, draw up, haul up, wind up, lower, dislodge, "
    "haul on, heave on, swing on, hang on, reef, lift, raise, run up, hoist up, weigh, unfurl",
    "move": "budge, roll, displace, dislodge, rearrange, reposition, relocate, clear, remove, shove aside, "
    "push aside, pull aside, sweep aside, brush aside, draw aside, move aside, pull back, roll back, "
    "roll away, peel back, fold back, turn over, flip over, overturn, upend, tilt, prop up, hoist, heft, "
    "elevate, lower, take off, take down, get rid of, part, swing, unblock, flip up, lift up, pull up, "
    "peel up, push back, drag aside, heave aside, kick aside, scoot, shuffle, shunt",
    "turn": "swivel, revolve, pivot, wheel, screw, unscrew, tighten, loosen, flip, flick, toggle, switch, "
    "throw, dial, steer, twirl, whirl, roll, twiddle, rewind, give a turn, key, wrap round, unwind, "
    "wind back",
    "adjust": "adjust, align, realign, straighten, level, calibrate, recalibrate, tune, retune, tweak, set, "
    "configure, aim, point, angle, orient, focus, position, reposition, correct, balance, regulate, change, "
    "alter, modify, fiddle, line up, sync, redirect, reroute, divert, trim, program, turn up, turn down, "
    "raise, lower, increase, decrease, reduce, boost, crank up",
    "reset": "reset, reboot, restart, reactivate, reinitialise, reinitialize, reload, refresh, power cycle, "
    "restore, jump start, kick start, recharge, charge, flip back, switch back, turn back on, revive",
    "shake": "shake, rattle, jiggle, joggle, wiggle, wobble, waggle, jostle, jolt, rock, agitate, rustle, "
    "vibrate, jog, swish, swirl, flap, jingle",
    "ring": "clang, peal, ding, dong, bong, jingle, jangle, tinkle, buzz, honk, beep, toot, clank, gong",
    "knock": "hammer, pound, thump, drum, beat, thud, whack, smack, slap, rattle, bonk, batter, hit, kick",
    "mend": "weld, solder, glue, tape, sew, stitch, darn, splice, rewire, rebuild, reassemble, overhaul, "
    "service, refurbish, renovate, patch up, fix up, seal, plug, caulk, reinforce, shore up, sort out, "
    "put right, put back together, piece together, get working, jury rig, debug, troubleshoot, tinker, "
    "nail, nail down, screw down, unjam, unclog, unblock, stop, true, retie, bodge, cobble, treat, right",
    "sharpen": "sharpen, hone, whet, grind, file, put an edge, strop",
    "break": "wreck, bust, demolish, crush, snap, splinter, fracture, rip, tear, tear up, rip up, shred, "
    "burst, pop, puncture, ruin, sabotage, vandalise, vandalize, trash, dismantle, take apart, pulverise, "
    "stamp on, stomp on, blow up, detonate, explode, damage, knock down, tear down, hammer, collapse, "
    "delete, erase",
    "cut": "hack, slash, carve, trim, prune, clip, shear, mow, fell, hew, lop, whittle, slit, split, "
    "cleave, dice, scythe, clear, cut down, chop down, cut away, shave, peel, tear down, rip down, "
    "pull down, weed, gut",
    "tie": "tether, moor, hitch, rope, strap, loop, knot, chain, shackle, handcuff, cuff, anchor, rig, "
    "truss, tie up, leash, harness, saddle, link",
    "free": "liberate, set free, set loose, turn loose, cut loose, cut free, unchain, unshackle, uncage, "
    "unleash, unbind, untangle, disentangle, unknot, unravel, detach, unmoor, cast off, save, extricate, "
    "break out, bust out, help out of, spring",
    "catch": "catch, chase, pursue, capture, trap, net, snare, hunt, run after, go after, chase after, "
    "race after, follow, track, tail, corner, round up, herd, hook, land, fish, angle, nab, grab, pounce, "
    "reel in, cast, wrangle, tag",
    "fill": "replenish, refuel, fuel, load, reload, stock, restock, top off, fill up, charge, recharge, "
    "inflate, pump up, blow up, scoop, draw, ladle, dip",
    "pour": "tip, tip out, decant, splash, slosh, drizzle, trickle, drip, dribble, douse, drench, soak, "
    "spray, squirt, spritz, hose, water, irrigate, wet, moisten, flood, scatter, strew, dump, bail, flush, "
    "vent, purge, shower, sprinkle",
    "clean": "mop, rinse, scour, swab, sponge, scrape, buff, shine, burnish, launder, bathe, shower, groom, "
    "comb, floss, hoover, vacuum, rake, tidy, tidy up, neaten, straighten up, clear, clear up, clear away, "
    "clean up, put away, pack away, pack up, pick up, sort, organise, organize, declutter, disinfect, "
    "sterilise, decontaminate, defrost, erase, rub off, wipe off, muck out, freshen up, rub down, "
    "wipe down, hose down, sweep up, mop up, wash up, wash off, splash, bath, sanitise, sanitize, "
    "neaten up, do the dishes, delete",
    "oil": "lube, wax, anoint, smear, daub, slather, coat, butter, rub in",
    "dig": "shovel, burrow, tunnel, mine, quarry, drill, bore, hoe, till, plough, plow, exhume, dig up, "
    "scoop out, spade, chip, chisel",
    "plant": "plant, sow, bury, pot, repot, grow, cultivate, seed, garden",
    "jump": "bounce, spring, bound, hurdle, skip, boing, trampoline, pounce, plunge, somersault, cartwheel, "
    "splash, stomp, stamp, splosh",
    "swim": "bathe, dip, splash, plunge, float, snorkel, doggy paddle, ford, tread water, submerge, splosh, "
    "wallow, jump in, dive in",
    "ride": "ride, row, paddle, sail, punt, pole, pedal, drive, steer, pilot, fly, cruise, ferry, canoe, "
    "skate, ski, sled, sledge, surf, slide, swing, mount, take out, saddle up, gallop, spin, get on, "
    "hop on, climb on, go on, take a ride, take for a spin, hitch, board, catch",
    "launch": "launch, take off, lift off, blast off, eject, fire, deploy, release, jettison, undock, "
    "set off, cast off, push off, shove off, set sail",
    "pet": "fuss, fuss over, ruffle, tousle, scritch, scruffle, nuzzle, snuggle, embrace, cradle, rock, "
    "hold, squeeze, caress, fondle, rub, massage, groom, smooch, peck, cosset, put my arms, put my arm, "
    "throw my arms, wrap my arms, wrap my arm, hold hands, belly rub, love, high five, make a fuss, "
    "rub down, noogie, boop, chuck under, scruff",
    "soothe": "hush, shush, lull, quiet, quieten, settle, rock, cradle, cheer, cheer up, encourage, "
    "calm down, settle down, mollify, sympathise, sympathize, commiserate, be kind, be nice, be gentle, "
    "support, gentle, defuse, make peace, forgive, pardon, spare, make feel better, pat on the back, "
    "dry her tears, dry his tears, talk softly, coo",
    "persuade": "reason with, talk into, talk round, talk around, sway, entice, tempt, lure, induce, "
    "prevail on, appeal to, lobby, pressure, beg, implore",
    "charm": "praise, admire, commend, congratulate, applaud, woo, seduce, court, schmooze, suck up, "
    "impress, serenade, chat up",
    "trick": "dupe, mislead, bamboozle, swindle, cheat, scam, fib, outwit, outsmart, prank, lie",
    "pretend": "pretend, act, act like, act as, pose, pose as, impersonate, imitate, mimic, copy, feign, "
    "fake, masquerade, disguise, disguise myself, dress up as, pass myself off, play dead, make believe, "
    "make like, look like, turn into, transform, become, be, behave like, camouflage",
    "amuse": "amuse, entertain, joke, jest, clown, make laugh, cheer up, be funny, be silly, goof, "
    "pull a face, make a face, tease, kid, crack a joke, tell a joke",
    "scare": "spook, startle, terrify, alarm, boo, shoo away, scare off, scare away, ward off, repel, "
    "banish, exorcise, go away, get lost, be gone, begone, buzz off, wave away, wave off, send packing, "
    "see off, get rid of, flap at, drive out",
    "threaten": "menace, browbeat, coerce, lean on, strong arm, glower, challenge, provoke, goad, jeer, "
    "heckle, ridicule, scold, tell off, berate, rebuke, lecture",
    "accuse": "charge, indict, incriminate, expose, unmask, call out, point the finger, name, finger, "
    "turn in",
    "hinder": "sidetrack, delay, stall, obstruct, hamper, disarm, feint, create a diversion, "
    "cause a distraction, make a distraction",
    "recruit": "team up, join forces, sign on, take on, bring along",
    "apologise": "apology, beg pardon, beg forgiveness, make amends, make up, atone, repent",
    "thank": "gratitude, express my thanks, say thanks, say thank you",
    "write": "scrawl, jot, note, note down, jot down, pen, inscribe, engrave, etch, carve, autograph, "
    "initial, sign in, fill in, fill out, register, record, log, enter, type, type in, key in, punch in, "
    "input, compose, draft, mark, tick, stamp, put my name, add my name, put down, check in",
    "draw": "draw, sketch, paint, doodle, colour, color, illustrate, trace, chalk, decorate, daub, "
    "graffiti, map, chart, picture",
    "copy": "copy, duplicate, download, upload, transfer, back up, backup, save, clone, photocopy, print, "
    "export, dump, extract, rip, pull, grab, move, sync, burn",
    "photograph": "photograph, photo, picture, snap, snapshot, film, video, shoot, selfie, record, "
    "document, capture",
    "scan": "scan, sweep, probe, ping, analyse, analyze, diagnose, detect, measure, monitor, test, sample, "
    "survey, check, search, query, gauge, weigh, calculate, compute, plot, keep a lookout, keep watch, "
    "stand watch, lookout",
    "count": "count, tally, number, add up, total, tot up, reckon up",
    "help": "lend a hand, give a hand, hand, help out, pitch in, chip in, muck in, join in, support, "
    "back up, serve, volunteer, offer to help, give a boost, give a leg up, take over, work with, save, "
    "rescue, look after, take care of, care for, do a favour, be of use, lend",
    "wake": "wake up, waken, rouse, nudge awake, shake awake, revive, disturb, bring round",
    "make": "construct, assemble, create, forge, fashion, fabricate, manufacture, shape, form, mould, mold, "
    "sculpt, weave, knit, braid, plait, string, thread, fold, whip up, rustle up, knock up, put together, "
    "rig up, set up, erect, pitch, concoct, distil, distill, blend, invent, improvise, produce, synthesise, "
    "synthesize, fix, knock together, pile up, stack, lay, throw together, start, schedule, arrange, "
    "organise",
    "cook": "cook, bake, roast, grill, fry, boil, simmer, stew, toast, heat, heat up, reheat, microwave, "
    "stir, whisk, knead, season, brew, steep, barbecue, put the kettle on, prepare, mix, swirl, preheat, "
    "ice, frost, garnish",
    "warm": "warm, warm up, heat, thaw, melt, dry, dry off, dry out, toast, huddle, bask, get warm, "
    "defrost, warm myself, sun myself, sunbathe, preheat",
    "sing": "croon, warble, serenade, carol, yodel, trill, belt out, lullaby, song, tune, sing along, "
    "burst into song, intone, recite, rap",
    "play": "toot, tootle, pipe, sound, pluck, pick out, drum, beat, bow, fiddle, perform, busk, jam, "
    "tinkle, puff, blast, blow into, blow on, game, round, compete, challenge, gamble, bet, join, deal, "
    "practise, practice, rehearse, deal me in, sit in",
    "dance": "dance, waltz, jig, boogie, twirl, pirouette, sway, groove, caper, cavort, tango, bop, "
    "bust a move",
    "pray": "pray, prayer, worship, kneel, genuflect, bless, blessing, meditate, give thanks, pay homage, "
    "pay my respects, pay respects, pay tribute, honour, honor, venerate, invoke, bow my head, mourn, "
    "grieve, commune",
    "bow": "bow, curtsy, curtsey, kneel, genuflect, salute, kowtow, prostrate, grovel, bend the knee, "
    "take a knee, pay homage, pay my respects, pay respects, doff my hat, tip my hat",
    "wish": "wish, make a wish",
    "cast": "cast, conjure, enchant, bewitch, hex, curse, invoke, summon, channel, incant, unleash, evoke, "
    "dispel, spell",
    "sit": "perch, flop, slump, plop, plonk, sink into, settle, settle into, settle down, seat myself, "
    "park myself, pull up a chair, have a seat, grab a seat, squat, straddle, lounge, collapse, "
    "take my place, sit down, sit on, sit in, take the weight off, take a load off, hop up",
    "gesture": "crouch, stoop, bend, lean, squat, kneel down, get down on, drop to my, fall to my, "
    "reach out, reach up, reach over, reach down, step back, stand back, take a step, step closer, "
    "step forward, step aside, move closer, come closer, get closer, lean back, sit back, turn to, "
    "turn towards, turn toward, turn back to, turn away, face, point, gesture, aim, take aim, pause, "
    "hesitate, stop, freeze, breathe, exhale, gasp, gulp, swallow hard, take a breath, take a deep breath, "
    "hold my breath, take a moment, take a second, take a minute, take my time, take a chance, take a risk, "
    "take the plunge, take care, take heart, steel myself, brace myself, steady myself, compose myself, "
    "ready myself, gather myself, gather my courage, summon my courage, pluck up, muster, grit my teeth, "
    "clear my throat, roll my eyes, roll up my sleeves, crack my knuckles, cross my fingers, cross my arms, "
    "fold my arms, shake my head, scratch my head, raise an eyebrow, raise my eyebrows, lower my voice, "
    "raise my voice, narrow my eyes, bite my lip, lick my lips, rub my hands, rub my eyes, wipe my brow, "
    "dust myself, square my shoulders, hold my nose, chuckle, giggle, smirk, beam, snort, groan, moan, "
    "grumble, grunt, wince, flinch, shiver, shudder, tremble, blush, weep, sob, cheer, pant, pout, scowl, "
    "grimace, rise, straighten up, stand up, keep quiet, keep still, stay still, stay calm, stay quiet, "
    "stay alert, be careful, be quiet, make sure, waste no time, get ready, ready for, excuse myself",
    "think": "think, ponder, consider, muse, reflect, wonder, hope, expect, suppose, guess, imagine, "
    "remember, recall, forget, realise, realize, know, understand, believe, doubt, suspect, fear, dread, "
    "worry, hate, dislike, detest, love, adore, enjoy, prefer, miss, regret, trust, mean, seem, mind, care, "
    "bet, reckon, feel like, appreciate, envy, pity, deserve, own, belong, live, assume, figure, admit, "
    "forgotten",
    "fool": "lick, juggle, marry, divorce, spit, pee, poo, poop, fart, burp, belch, vomit, puke, headbang, "
    "dab, sue, tattoo, insure, hypnotise, hypnotize, sneeze on, xyzzy, plugh",
    "replace": "replace, change, swap, swap out, switch out, exchange, renew, substitute, fit, install",
    "harvest": "harvest, pick, gather, collect, reap, dig up, pull up, pluck, forage",
    "answer": "answer, pick up, respond to, reply to",
}

RARER: Final = {
    "wake": "stir",
    "heal": "patch myself, dress my wounds, dress my wound",
    "move": "herd, round up",
    "play": "bash out, bang out, hammer out, pound out",
    "fill": "stoke, feed",
    "put": "replace, swap, settle, perch, plug, jam, sling, lower",
    "take": "scoop, hoist, add, harvest, reap",
    "go": "drive, steer, scoot",
    "ask": "grill, pump",
    "tie": "join",
    "attack": "hammer",
    "charm": "toast",
    "cover": "bury",
    "look": "turn over, pull up",
    "douse": "snooze, quiet, hush",
    "give": "treat",
    "rest": "soak",
    "pour": "sow",
}
"""Senses that come after a verb's others, wherever those stand in the table."""

RELATED: Final = (
    "look read search scan", "listen play", "search open move dig", "go enter climb descend ride swim",
    "enter sit", "climb jump", "jump swim", "go leave return flee", "take pull free steal catch", "take fill",
    "take copy", "take unequip", "take buy", "put drop throw", "put tie cover", "put give", "put plant",
    "put pour", "cover give", "cover equip", "give show", "give pay bribe", "pay buy trade", "give throw",
    "give pour", "pour fill oil", "pour throw", "open force hack", "force break", "force pull push",
    "open move", "open free", "open turn", "close turn douse", "close mend", "close cover", "push pull move",
    "push ring", "pull ring", "pull turn", "push turn", "touch push", "touch pet", "touch clean",
    "pet soothe", "soothe amuse charm", "soothe help", "knock ring", "knock shake", "shake push move",
    "shake ring", "attack break knock hurt", "attack cut", "attack ring", "attack shake", "break cut",
    "cut move", "cut free", "cut pull", "move clean", "mend adjust reset", "mend sharpen", "mend heal",
    "mend make", "adjust turn move", "reset light enable", "reset turn", "reset wake", "light enable launch",
    "light cook warm", "enable douse", "enable turn push", "make cook", "make draw write", "write hack",
    "call send", "call say", "call talk", "call ask", "play sing", "play ring", "play dance", "play ride",
    "play throw", "play jump", "pray bow", "pray wish", "bow greet", "rest sleep sit", "rest wait",
    "sit warm", "sit ride", "talk greet ask tell say", "ask persuade invite recruit",
    "persuade charm trick win",
    "charm tell", "soothe tell", "amuse tell", "apologise tell say", "accuse threaten", "accuse tell",
    "threaten scare", "trick pretend", "trick hinder", "pretend sneak", "help free heal", "dig plant",
    "tie snare catch", "ride launch", "launch flee leave", "launch enter", "consume fill", "consume buy",
    "count look", "copy photograph", "accept help", "sing say", "cast say", "cast throw", "wake shake",
    "squeeze enter go", "clean pour", "clean oil", "replace put mend", "harvest take dig",
)  # fmt: skip
"""Any of a group may be taken for another of it, when the nouns agree."""

REVERSED: Final = (
    "open close", "light douse", "equip unequip", "take drop", "tie free", "mend break", "buy sell",
    "accept refuse", "climb descend", "enter leave", "push pull", "wake sleep", "soothe scare", "give steal",
    "give take", "charm threaten", "pet attack", "help attack", "force close", "reset douse", "reset break",
    "douse play", "douse ring",
)  # fmt: skip

ANTONYMS: Final = (
    "raise lower", "lift lower", "hoist lower", "fill empty", "fill drain", "start stop", "tighten loosen",
    "increase decrease", "warm cool", "heat cool", "wet dry", "bury dig",
)  # fmt: skip
"""Verbs that undo each other, though they may share a sense."""

HANDLING: Final = word_set(
    "touch push pull move turn adjust reset shake ring knock open close force hack light douse enable put "
    "cover mend sharpen clean oil fill pour tie free dig plant play ride launch make cook warm scan send "
    "replace harvest copy write draw cut catch call cast"
)
"""Senses of working a thing. If nothing else fits, any may mean the one way to work it."""

MECHANICAL: Final = word_set("push pull move turn adjust reset shake ring knock enable launch")
"""Those among them that differ only in how the hand moves."""

SPEAKING: Final = word_set(
    "talk greet ask tell say thank part apologise persuade charm trick threaten accuse soothe amuse invite "
    "accept refuse sing call haggle recruit"
)
"""Senses of what can be done by speaking."""

NEEDING_AN_OBJECT: Final = word_set(
    "look search go take drop put give show use open close make ask tell say talk buy sell move turn equip "
    "unequip touch attack"
)
"""Senses so common that the verb alone does not point to an action."""
