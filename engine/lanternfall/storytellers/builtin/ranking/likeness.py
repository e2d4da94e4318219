"""Says when two words are forms of one, or may be used for the same thing."""

from functools import cache, lru_cache
from typing import Final

from lanternfall.storytellers.builtin.lexicon import EVERYDAY, phrase_list, word_set
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import Words, akin, is_slip, singulars

SAME: Final = 1.0
ALIKE: Final = 0.85

_GROUPS: Final = """
lamp lantern torch flashlight light, candle taper, fire flame blaze hearth fireplace campfire bonfire
embers, stove oven cooker range hob, furnace forge kiln boiler, fire furnace, fire stove,
wood firewood kindling, makeup greasepaint paint, litter rubbish trash mess, gap hole breach,
match matchbox lighter tinderbox flint,
sword blade sabre saber cutlass rapier, knife blade dagger penknife, axe hatchet, gun pistol revolver
blaster handgun sidearm rifle firearm, club cudgel bat truncheon baton, staff stick cane rod pole wand,
stick branch twig bough, spear lance pike, shield buckler, armour mail chainmail breastplate, bullet ammo
ammunition cartridge, hammer mallet, spade shovel trowel, crowbar prybar jemmy, wrench spanner, scissors
shears clippers cutters, broom brush, coat jacket cloak cape overcoat raincoat parka anorak mac mantle, robe
gown dress frock, jumper sweater pullover cardigan hoodie, hat cap bonnet hood beanie, helmet helm hardhat,
boot shoe wellies wellington welly footwear sneaker trainer galoshes, glove gauntlet mitten, scarf muffler
shawl, suit spacesuit uniform outfit costume overalls, glasses spectacles specs goggles, mask respirator
visor, necklace pendant locket amulet medallion talisman charm, ring band, crown tiara circlet, gem jewel
gemstone crystal stone, umbrella brolly parasol, hanky handkerchief tissue, cloth rag towel, blanket quilt
duvet covers sheet, pillow cushion, bag sack pouch satchel pack backpack rucksack knapsack, purse wallet
handbag, box crate chest trunk case coffer casket carton container, suitcase case briefcase luggage, safe
strongbox vault lockbox, barrel cask keg, bottle flask vial phial, flask canteen waterskin thermos, jar pot
urn vase, cup mug glass goblet tankard chalice, bowl dish plate, jug pitcher, bucket pail, pot pan cauldron
kettle, basket hamper, bin trash rubbish garbage wastebasket dumpster dustbin, cupboard cabinet closet
wardrobe locker dresser, shelf bookshelf bookcase rack, desk table counter bench workbench, bar counter,
chair seat stool armchair throne bench pew, sofa couch settee, bed bunk cot mattress hammock, rug carpet
mat, curtain drapes blinds, mirror reflection, fridge refrigerator freezer icebox, sink basin, tap faucet
spigot, toilet loo lavatory restroom bathroom washroom, book tome volume grimoire, diary journal notebook
log logbook, ledger accounts register records, log register guestbook, note letter message memo, paper
document file page sheet paperwork, paper newspaper, scroll parchment, map chart, sign notice signpost
placard poster plaque board noticeboard, writing inscription runes carving engraving symbols glyphs markings
lettering letters text script, picture painting portrait artwork canvas mural, photo photograph picture
snapshot pic, statue figure idol sculpture effigy figurine bust, ticket pass permit, badge id pass card
identification credentials keycard lanyard, pen pencil quill, parcel package packet, present gift, password
passcode code combination pin passphrase login, name signature, computer pc terminal laptop workstation
console, screen monitor display, console panel controls dashboard, phone telephone mobile cellphone
smartphone handset, television tv telly, radio wireless transmitter comms comm transceiver, camera cctv
surveillance footage, tablet datapad pad, usb drive thumbdrive flashdrive, battery cell powercell, robot
droid bot android automaton mech, drone bot, ai computer, engine motor, generator genny dynamo, reactor
core, machine device contraption gadget mechanism apparatus machinery, lever handle crank, switch button
toggle, breaker fuse, dial knob, valve stopcock wheel, wire cable cord wiring lead, pipe tube hose conduit
duct, vent grate grille grating duct, antenna aerial dish, cog gear, alarm siren klaxon, voicemail message
answerphone recording, file data, power electricity electric, blackout outage, telescope spyglass scope
binoculars, clock watch timepiece, lift elevator, medkit medpack aid bandage, medicine pill tablet meds
remedy cure antidote drug, potion draught elixir tonic brew philtre, distress sos mayday help emergency,
signal call beacon transmission, oxygen air o2, fuel petrol gas diesel, door doorway entrance hatch, gate
portcullis, hatch trapdoor, window pane viewport porthole glass, stairs steps staircase stairway stairwell,
path trail track road lane way, corridor hall hallway passage passageway, tunnel passage shaft, fence
railing, lock padlock, lid cover top, hook peg, rope cord line string twine, hole gap opening crack crevice,
pit hole, crack split leak breach rupture, floor ground floorboards, roof rooftop, bridge crossing, lobby
foyer reception entrance, cellar basement, attic loft, kitchen galley, lounge parlour, office study, bedroom
cabin quarters, infirmary medbay sickbay clinic hospital, lab laboratory, inn tavern pub bar alehouse
saloon, cafe diner restaurant canteen cafeteria, shop store stall, market marketplace bazaar, smithy forge
blacksmith, church chapel temple, shrine altar, castle keep fortress fort palace, house home cottage hut
cabin shack, home burrow den nest, barn shed stable, town village city, square plaza green, yard courtyard,
graveyard cemetery churchyard, grave tomb crypt barrow, coffin sarcophagus casket, jail prison cell dungeon
brig gaol, dock pier quay jetty wharf harbour port, beach shore sand seaside coast, sea ocean waves, river
stream brook creek, pond lake pool, swamp marsh bog fen, forest wood woods woodland, field meadow pasture,
clearing glade, cave cavern grotto, hill mountain peak summit, cliff ledge, island isle, rock stone boulder
slab, stone pebble rock, mud dirt soil earth muck, ice frost, bush shrub hedge thicket, ivy vine creeper,
reeds rushes, wood log firewood timber plank, flower blossom bloom, mushroom toadstool fungus, boat ship
vessel, boat dinghy rowboat canoe raft skiff ferry, ship spaceship shuttle craft rocket, pod capsule
lifeboat, car vehicle truck van, cart wagon carriage, bike bicycle, oar paddle, bell chime gong, footprints
tracks prints, body corpse remains, bones skeleton, star sky, bread loaf bun roll, biscuit cookie, sweet
candy toffee, ale beer pint, coffee espresso latte cappuccino, tea cuppa brew, soup stew broth, meal dinner
supper lunch breakfast food, ration provisions supplies, dog hound pup puppy doggy doggie mutt pooch, cat
kitten kitty puss pussycat moggy, horse pony mare stallion steed horsey, rabbit bunny hare, rat rodent
mouse, snake serpent, frog toad froggy, duck ducky, bird birdie, hen chicken, sheep lamb ewe, pig piggy hog
boar, tortoise turtle, dragon wyrm drake, ghost spirit spectre specter phantom wraith apparition, monster
beast creature, teddy bear, doll dolly, toy plaything, guard sentry watchman sentinel soldier warden, police
cop policeman officer constable sheriff 911 999, doctor doc medic physician healer nurse, innkeeper landlord
landlady barkeep bartender barman barmaid publican, merchant trader shopkeeper vendor seller pedlar peddler
dealer clerk shopkeep, smith blacksmith, wizard mage sorcerer magician warlock, witch sorceress hag crone,
priest vicar cleric monk parson, king monarch majesty, queen majesty, captain skipper commander, boss
manager chief director supervisor employer, thief robber burglar bandit, killer murderer culprit, ferryman
boatman, cleaner janitor caretaker custodian, cook chef, crew staff team everybody everyone others people
colleagues, mother mum mom mummy mommy mama, father dad daddy papa, grandmother granny grandma gran nan
nana, grandfather grandpa grandad, child kid children baby, daughter girl lass, son boy lad, woman lady, man
guy fellow gentleman bloke chap, friend pal buddy mate, wife spouse, husband spouse, missing lost vanished
disappeared disappearance vanish disappear gone, rumour rumor gossip news hearsay talk, work job employment
task quest errand, job trade business living occupation work, accident incident disaster crash explosion
happened, murder killing death died killed dead die, theft robbery burglary stolen stole steal, history past
origin story background, story tale legend myth lore, noise sound racket din, strange weird odd unusual
peculiar suspicious funny eerie mysterious, sick ill unwell poorly illness sickness disease fever plague
ailing, hurt injured wounded injury wound pain, sad unhappy upset cry crying tears miserable glum sob weep,
wrong matter trouble problem bother, scared afraid frightened fear scary, angry cross mad furious, tired
sleepy weary exhausted, hungry starving hunger, bright light glow shine shiny, dark darkness gloom, danger
dangerous safe threat risk peril, weather storm rain, party celebration festival feast fair, wedding
marriage marry, war battle fighting, treasure loot hoard riches gold, reward payment bounty pay, price cost
fee fare toll charge, money cash coin gold funds change, curse cursed hex spell, magic spell sorcery, secret
secrets hiding, alibi whereabouts, way route direction directions, lodging lodgings accommodation, song
lullaby tune melody music, joke gag pun laugh, advice tip suggestion, broken damaged faulty, escape exit,
key keys, night tonight evening, help assistance aid hand, health hp hitpoints life vitality hurt wounded
injured healthy wounds hit, mana mp magic, stamina energy tired fatigue, sanity sane, score points,
experience xp exp, reputation renown fame standing, strength strong str, luck lucky, hunger hungry, thirst
thirsty, warmth warm cold, suspicion suspicious, morale spirits, courage brave, blade steel, sword scimitar
katana broadsword, sheath scabbard holster, bow crossbow, arrow bolt, bomb grenade explosive dynamite
charge, tent camp shelter, sleeping bedroll, net mesh, trap snare, cage pen enclosure coop hutch kennel,
ladder rungs, chain shackles manacles fetters, anchor mooring, sail canvas, mast rigging, helm wheel tiller
rudder, cannon gun, flag banner standard colours pennant, hold cargo, flare rocket, whistle pipe, horn
trumpet bugle, fiddle violin, piano keys keyboard, record vinyl disc, gramophone phonograph turntable
player, tape cassette recording, jukebox music, projector film reel, printer copier photocopier, server rack
mainframe, keypad pad, scanner reader sensor, sensor radar sonar, shield forcefield barrier, laser beam,
thruster engine drive, airlock hatch, cryopod pod, sample specimen, microscope scope, syringe needle
injection jab shot, bandage dressing gauze plaster, chart notes records, email mail inbox message, mail post
letter, mailbox postbox letterbox, doorbell bell buzzer, doormat mat, bus coach, train carriage, taxi cab,
platform station, boot trunk, bonnet hood, tyre tire wheel, garage workshop shed, garden yard backyard, lawn
grass, greenhouse glasshouse conservatory, soil earth dirt bed, seed bulb, crop harvest wheat corn, hay
straw fodder, vegetable veg veggie, hive beehive, web cobweb, nest perch, dough batter mixture mix, cake
cupcake muffin, icing frosting, pie tart pastry, sandwich sarnie sub roll, chips fries, crisps chips, soda
pop cola fizzy, whisky whiskey bourbon scotch, liquor booze spirits grog, cigarette cigar smoke fag, tobacco
pipe, dishes plates washing, laundry washing clothes, soap shampoo, bath tub bathtub shower, teeth tooth,
hair fur coat mane, hand paw, belly tummy stomach, face head, nose snout, ear listen hear, smell scent odour
odor stink stench, pulse heartbeat, fingerprints prints, blood stain bloodstain, ash ashes cinders soot,
chimney flue, fireplace grate hearth, mantel mantelpiece, tapestry hanging, pillar column, arch archway,
pedestal plinth stand dais, fountain spring, waterfall falls cascade, tower turret spire belfry, wall
ramparts battlements, drawbridge bridge, ruin ruins rubble, rubble debris wreckage rocks, wreck shipwreck,
mine pit shaft, desert dunes sand, snow snowdrift, snowball snow, fog mist haze, smoke fumes, moss lichen,
orb sphere ball globe, rune sigil symbol glyph, ward seal barrier, portal gateway rift, spell incantation
charm, herb leaves, poison venom toxin arsenic, library archive stacks, school classroom class, teacher
professor tutor instructor, student pupil, blackboard chalkboard whiteboard board, homework essay
assignment, test exam quiz, playground park, museum gallery, exhibit display, theatre theater stage, hotel
inn motel hostel, receptionist clerk concierge, waiter waitress server barista, driver cabbie chauffeur,
conductor inspector, pilot navigator, engineer mechanic technician, scientist researcher professor,
detective inspector investigator, lawyer solicitor attorney, maid servant housekeeper, butler servant valet,
farmer rancher, fisherman angler fisher, hunter ranger tracker, sailor seaman deckhand pirate, knight
paladin sir, prince princess highness, lord lady noble, mayor elder chief leader, hermit sage oracle seer,
beggar tramp vagrant, prisoner captive inmate, guest visitor caller company stranger, neighbour neighbor,
nephew niece cousin relative, sister sis sibling, brother bro sibling, fairy pixie sprite, troll ogre giant,
goblin orc, zombie undead ghoul, alien creature, wolf wolves, crow raven, cow cattle bull calf, donkey mule
ass, monkey ape chimp, fish fishy, whale dolphin, dinosaur dino, argument quarrel row fight dispute
disagreement shouting, plan scheme plot, rule law, war invasion siege, prophecy vision dream, journey trip
voyage travels, debt owe loan, will testament inheritance inherit, victim deceased dead body, corpse dead,
evidence proof clue, witness saw, motive reason, love romance affair sweetheart lover, home hometown, recipe
ingredients, race contest competition tournament match, prize trophy medal award, schedule timetable times,
permit licence license papers, fame famous renown, bravery courage brave, nerve calm composure, charge
battery power, drunk sober, sleep asleep insomnia, birthday party, free freedom release, fare ticket, leak
drip, coin penny pennies tip, rest break nap, prayer blessing, photo selfie, depth deep, heat hot
temperature, speed fast, wealth rich, board plank slat, poker cards blackjack, pill painkiller aspirin
tablet, telegraph telegram wire cable, rescue save rescuers, piano ivories, tank aquarium, bolt nut screw,
gauge meter dial readout, bleeding blood wound, music radio stereo, course route heading, toilet wee pee,
sunglasses shades, appointment meeting interview, camera cam, offering donation tribute, delay late holdup,
stop station, passenger traveller travelling, heat warmer hotter heating thermostat heater, sleep nap rest,
errand mission, record gramophone, receiver telephone phone, notes journal notebook diary,
hole socket slot recess niche
"""
"""Each word of a group may stand for any other. Likeness does not pass from one group to the next."""

_KINDS: Final = """
bird seagull eagle hawk falcon dove penguin swallow, fish sardine salmon trout cod herring mackerel pike,
matter sad cry worry upset, wrong sad cry worry upset, bed room lodging, lodging room,
water river stream pond lake pool sea well fountain puddle spring tap trough,
food bread loaf pie cake apple sandwich ration stew soup cheese meat biscuit carrot fish bun sausage fruit
berry,
snack biscuit apple sandwich ration crisps cake carrot chocolate bar,
drink ale beer wine tea coffee water milk juice cider mead whisky rum lemonade soda potion draught,
fruit apple pear plum berry strawberry orange banana peach grape cherry,
berry strawberry blackberry blueberry raspberry,
plant fern flower ivy vine herb weed bush cactus seedling sapling rose,
flower rose daisy tulip lily poppy violet orchid sunflower bluebell buttercup,
tree oak elm ash willow pine birch beech yew palm,
weapon sword blade knife dagger axe gun pistol rifle blaster club spear bow mace,
tool hammer wrench spanner screwdriver crowbar spade shovel saw pliers,
instrument flute harp lute fiddle violin guitar piano drum horn organ,
animal dog cat horse goat sheep cow pig fox wolf bear rabbit deer rat mouse,
bird duck goose hen crow raven owl gull parrot heron robin sparrow swan pigeon magpie,
bug beetle spider ant bee wasp moth butterfly ladybird, game darts cards dice chess,
baby duckling chick kitten puppy cub lamb, family sister brother mother father daughter son wife husband
"""
"""The first word may stand for any of the rest, which do not stand for each other."""

_PAST: Final = {
    pair[0]: pair[1]
    for pair in phrase_list(
        "made make, found find, caught catch, kept keep, knelt kneel, swept sweep, swung swing, shook shake, "
        "tore tear, torn tear, slid slide, stuck stick, sent send, lent lend, built build, drove drive, "
        "flung fling, spun spin, dove dive, leapt leap, bent bend, felt feel, heard hear, seen see, "
        "came come, strode stride, shone shine, burnt burn, lying lie, tying tie, untying untie, met meet, "
        "thought think, sought seek, bound bind, broken break, hidden hide, written write, did do, had have"
    )
}


@lru_cache(maxsize=8_192)
def bases(word: str) -> Words:
    """The word, and whatever it might be a plural or a tense of. Not all of them need be words."""
    found = [*singulars(word), _PAST.get(word, "")]
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(root := word.removesuffix(ending)) > 1 and word not in _NO_TENSES:
            short = len(root) <= 4 and root[-1] not in "aeiouwxy" and root[-2] in "aeiou"
            short &= root[-3:-2] not in tuple("aeiou")  # "Hoping" is not "hop".
            found += [f"{root}e"] if short and len(root) < 4 else [f"{root}e", root][:: 1 if short else -1]
            found += [root[:-1]] if root[-1] == root[-2] else [f"{root[:-1]}y"] if root[-1] == "i" else []
    return tuple(dict.fromkeys(filter(None, found)))


_SUFFIXES: Final = word_set(
    "eer ment ion ation ition or ery ry ness ance ence y ful ous al ity ure ist ic ive"
)
_NO_TENSES: Final = frozenset(
    {"thing", "bring", "string", "spring", "swing", "sting", "seed", "feed", "shed"}
)


@cache
def _others() -> dict[str, set[str]]:
    table: dict[str, set[str]] = {}
    for group in phrase_list(_GROUPS):
        for word in group:
            table.setdefault(word, set()).update(group)
    for kind, *members in phrase_list(_KINDS):
        table.setdefault(kind, set()).update(members)
        table |= {member: set() for member in members if member not in table}
    return table


@lru_cache(maxsize=16_384)
def likeness(typed: str, written: str) -> float:
    """`SAME`, `ALIKE` or 0."""
    ours, theirs = bases(typed), bases(written)
    if not set(ours).isdisjoint(theirs) or (typed[:4] == written[:4] and akin(typed, written)):
        return SAME
    others = _others()
    if any(not others.get(base, set()).isdisjoint(theirs) for base in ours):
        return ALIKE
    if _is_compound(written, ours, others.get(typed, set())) or _is_compound(typed, theirs, set()):
        return ALIKE
    if _is_derived(ours, written) or _is_derived(theirs, typed):
        return ALIKE
    if typed in others or typed in EVERYDAY or leading_verb((typed,)):
        return 0.0
    is_short_for = len(typed) > 3 and len(written) > len(typed) + 3 and written.startswith(typed)
    return ALIKE if is_short_for or (len(typed) > 4 and is_slip(typed, written)) else 0.0


def _is_compound(written: str, typed: Words, others: set[str]) -> bool:
    """A longsword is a sword, and so a blade. A waterskin is not water, but may be called so."""
    cuts = range(3, len(written) - 3)
    endings = (root for at in cuts for root in singulars(written[at:]) if root in _others())
    if not {*typed, *others}.isdisjoint(endings):
        return True
    return any(written[:at] in typed and written[:at] in _others() for at in cuts)


def _is_derived(roots: Words, word: str) -> bool:
    """ "Argument" from "argue"."""
    stems = {root.rstrip("ey") for root in roots if len(root) > 4} | {root for root in roots if len(root) > 3}
    return any(word.startswith(stem) and word[len(stem) :].removesuffix("s") in _SUFFIXES for stem in stems)


def best_likeness(typed: Words, written: Words) -> float:
    return max((likeness(one, other) for one in typed for other in written), default=0.0)
