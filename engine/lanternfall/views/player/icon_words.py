"""The icons that worlds may name, from game-icons.net. web/ui/display/world-icons.json lists the same ones.

A line is an icon, the words that make Auto pick it, and after a bar the words that only find it in a
search. A heading's words find every icon under it. A hyphen joins two words of a name.
"""

ICONS = """
# weapon
broadsword: sword blade longsword shortsword weapon main-hand
two-handed-sword: greatsword claymore zweihander | sword blade
katana: katana | sword blade
sparkling-sabre: sabre saber cutlass scimitar falchion | sword blade
piercing-sword: rapier epee | sword blade
rune-sword: runeblade runesword | blade magic
shattered-sword: broken-sword hilt | blade
energy-sword: laser-sword energy-sword | blade
plain-dagger: dagger dirk stiletto | blade knife
bowie-knife: knife penknife | blade
machete: machete | blade
meat-cleaver: cleaver | blade kitchen
battle-axe: axe battleaxe greataxe
hatchet: hatchet tomahawk | axe
warhammer: warhammer war-hammer maul | hammer
flanged-mace: mace morningstar
flail: flail
wood-club: club cudgel truncheon cosh
baseball-bat: bat
spear-hook: gaff boathook
barbed-spear: spear javelin lance pike
halberd: halberd glaive polearm
trident: trident
harpoon-chain: harpoon
scythe: scythe | blade
sickle: sickle | blade
whip: whip lash
brass-knuckles: knuckles knuckleduster
bow-arrow: bow longbow shortbow ranged
crossbow: crossbow
broadhead-arrow: arrow bolt dart
quiver: quiver
slingshot: sling slingshot catapult
shuriken: shuriken throwing-star
boomerang: boomerang
pistol-gun: pistol gun handgun sidearm
revolver: revolver | gun
blunderbuss: blunderbuss flintlock shotgun | gun
musket: musket rifle carbine | gun
ray-gun: blaster laser raygun ray-gun
bullets: bullet ammo ammunition cartridge
unlit-bomb: bomb explosive
grenade: grenade
dynamite: dynamite
wolf-trap: trap snare

# armour armor clothes wear
round-shield: shield buckler off-hand offhand
templar-shield: kite-shield tower-shield
breastplate: armour armor breastplate cuirass plate-mail torso body
chain-mail: mail chainmail hauberk
leather-armor: leather-armour leather-armor jerkin brigandine
leather-vest: vest waistcoat doublet
shoulder-armor: pauldron shoulder
visored-helm: helm helmet head
viking-helmet: horned-helm horned-helmet
space-suit: spacesuit space-suit suit
gas-mask: gas-mask respirator rebreather
pointy-hat: wizard-hat witch-hat
fedora: hat fedora
top-hat: top-hat
pirate-hat: tricorn tricorne
billed-cap: cap
winter-hat: woolly-hat bonnet beanie
hood: hood cowl
crown: crown coronet
tiara: tiara circlet diadem
domino-mask: mask face disguise
spectacles: spectacles glasses monocle eyes
steampunk-goggles: goggles visor
cloak: cloak mantle shawl back
cape: cape
robe: robe habit cassock
pirate-coat: coat jacket oilskin greatcoat
shirt: shirt tunic blouse clothes outfit uniform jumper jersey sweater
dress: dress gown frock
trousers: trousers breeches leggings legs pants
belt: belt girdle sash waist
gloves: glove mitten mitt
gauntlet: gauntlet hand
bracer: bracer vambrace wrist arm
boots: boot waders wellingtons feet foot
running-shoe: shoe trainers
sandal: sandal slipper
socks: sock stocking
bandana: scarf bandana kerchief handkerchief
umbrella: umbrella parasol
saddle: saddle bridle harness
horseshoe: horseshoe

# jewellery jewelry treasure
ring: ring band signet finger
diamond-ring: diamond-ring wedding-ring
skull-ring: skull-ring | cursed
necklace: necklace choker collar torc neck
gem-pendant: amulet pendant locket medallion talisman
pearl-necklace: pearl-necklace bracelet bangle
prayer-beads: bead rosary
earrings: earring ear
medal: medal badge brooch
cut-diamond: gem diamond jewel gemstone
emerald: emerald ruby sapphire amethyst opal garnet topaz jade amber
crystal-cluster: crystal quartz shard
oyster-pearl: pearl oyster
gold-bar: ingot bar bullion
gold-nuggets: nugget
jeweled-chalice: chalice goblet grail
trophy-cup: trophy prize
locked-chest: chest coffer casket strongbox
open-treasure-chest: treasure hoard loot

# money
two-coins: coin gold silver copper penny pence pennies shilling farthing doubloon ducat florin money sixpence
coins: change
crown-coin: sovereign guinea gold-crown silver-crown
token: token chit scrip
banknote: banknote cash dollar
shiny-purse: purse
wallet: wallet
swipe-card: keycard key-card credit credstick

# magic
round-potion: potion elixir draught philtre brew
health-potion: healing-potion health-potion
magic-potion: mana-potion
standing-potion: tonic tincture cordial antidote
poison-bottle: poison venom toxin
vial: vial phial ampoule serum sample
fairy-wand: wand
wizard-staff: staff stave quarterstaff
winged-scepter: sceptre scepter rod
crystal-ball: orb crystal-ball sphere
spell-book: spellbook spell-book grimoire
rune-stone: rune runestone
magic-lamp: magic-lamp
cauldron: cauldron
powder: powder dust ash flour
clover: clover charm trinket | luck
totem-head: idol totem statue statuette figurine relic
holy-symbol: holy-symbol symbol sigil
ankh: ankh
voodoo-doll: doll poppet puppet
flame: flame fire ember
snowflake-1: ice snow frost
water-drop: water drop tear
round-star: star
moon: moon
sun: sun

# paper writing
book-cover: book tome volume manual almanac primer
open-book: ledger register logbook
notebook: notebook diary journal log
scroll-unfurled: scroll parchment spell recipe
tied-scroll: charter decree writ
envelope: letter envelope invitation message telegram
folded-paper: note paper page scrap receipt list leaflet
papers: papers document report file dossier
contract: contract deed will warrant permit licence license
newspaper: newspaper gazette
treasure-map: map chart
ticket: ticket pass voucher
id-card: card passport
stone-tablet: tablet slate
quill-ink: quill ink inkwell pen
pencil: pencil chalk crayon
wax-seal: seal stamp wax
post-stamp: postcard postage
wood-frame: photograph photo painting portrait picture drawing sketch
musical-score: score song tune sheet-music

# tool
key: key
skeleton-key: skeleton-key | lock
keyring: keyring key-ring
lockpicks: lockpick lock-pick picklock
padlock: lock padlock
old-lantern: lantern lamp light
torch: torch brand
flashlight: flashlight electric-torch
candle-light: candle taper wick
matchbox: match matchbox tinderbox tinder
flint-spark: flint
lighter: lighter
rope-coil: rope cord line twine string cable
grapple: grapple grapnel grappling-hook
hook: hook
crossed-chains: chain
manacles: manacles shackles handcuffs fetters
ladder: ladder
claw-hammer: hammer mallet
war-pick: pick pickaxe
spade: spade shovel trowel
crowbar: crowbar lever jemmy prybar
hand-saw: saw
chisel: chisel
monkey-wrench: wrench spanner tool
screwdriver: screwdriver
toolbox: toolbox toolkit kit tools
nails: nail spike piton peg
screw: screw
anvil: anvil
pitchfork: pitchfork
rake: rake hoe
broom: broom brush mop
watering-can: watering-can
scissors: scissors shears
sewing-needle: needle pin
sewing-string: thread spool bobbin
wool: wool yarn fleece
rolled-cloth: cloth silk linen rag canvas ribbon sailcloth
fishing-pole: fishing-rod fishing-line pole
fishing-net: net
paddles: oar paddle
anchor: anchor
compass: compass
spyglass: spyglass telescope
binoculars: binoculars
sextant: sextant astrolabe
magnifying-glass: lens magnifying-glass magnifier
mirror-mirror: mirror looking-glass
hourglass: hourglass
pocket-watch: watch clock chronometer
scales: scales balance
magnet: magnet lodestone
cog: cog gear cogwheel part
spring: spring coil
camping-tent: tent
sleeping-bag: bedroll blanket sleeping-bag
comb: comb
soap: soap
smoking-pipe: pipe tobacco
walking-scout: walking-stick cane
bandage-roll: bandage dressing
first-aid-kit: medkit first-aid aid-kit medicine
syringe: syringe injector stim
pill: pill capsule
covered-jar: jar salve ointment balm jam

# container
swap-bag: bag pouch pocket | thing
knapsack: bundle sack
backpack: backpack pack rucksack satchel knapsack
briefcase: case briefcase suitcase
cardboard-box-closed: box parcel package
wooden-crate: crate cargo supplies
present: gift present
barrel: barrel keg cask
basket: basket hamper creel
empty-wood-bucket: bucket pail
square-bottle: bottle flask oil
waterskin: waterskin wineskin canteen
amphora: amphora urn vase jug pitcher
cooking-pot: pot pan saucepan
teapot: teapot kettle
jerrycan: fuel jerrycan petrol
bird-cage: cage

# food drink
bread: bread loaf bun roll
sandwich: sandwich lunch
meal: ration meal food provisions
cheese-wedge: cheese butter
meat: meat ham jerky venison steak
chicken-leg: chicken drumstick
sausage: sausage
hot-meal: dinner supper
bowl-of-rice: bowl rice soup stew porridge broth
pie-slice: pie tart pasty
cake-slice: cake pastry pudding scone
cookie: biscuit cookie hardtack
wrapped-sweet: sweet candy toffee humbug
chocolate-bar: chocolate chocolate-bar
honey-jar: honey
canned-fish: tin can
salt-shaker: salt pepper spice
shiny-apple: apple fruit
pear: pear
lemon: lemon lime orange
grapes: grape
raspberry: berry
carrot: carrot turnip vegetable
potato: potato
pumpkin: pumpkin
garlic: garlic onion
wheat: wheat grain barley straw hay
beer-stein: ale beer mead cider tankard
wine-bottle: wine rum whisky brandy gin
coffee-cup: tea coffee cup mug cocoa
milk-carton: milk
spoon: spoon ladle
knife-fork: fork cutlery

# nature material
herbs-bundle: herb wort sage
oak-leaf: leaf
daisy: flower daisy blossom bloom lavender posy
rose: rose
mushroom-gills: mushroom toadstool fungus
acorn: acorn nut conker
plant-seed: seed bean
sprout: plant seedling sprout moss
plant-roots: root
algae: seaweed kelp weed
log: wood firewood timber driftwood
wood-stick: stick twig branch
planks: plank board
rock: rock stone pebble
ore: ore coal mineral
metal-bar: iron steel metal
feather: feather plume
big-egg: egg
animal-hide: hide pelt fur leather skin
crossed-bones: bone
skull-crossed-bones: skull
tooth: tooth fang tusk
claws: claw talon
dorsal-scales: scale
spider-web: web cobweb
spiral-shell: shell seashell conch
tropical-fish: fish herring trout salmon mackerel
eel: eel
crab: crab lobster
frog: frog toad
rat: rat mouse
cat: cat kitten
sitting-dog: dog puppy
raven: bird raven crow
butterfly: butterfly moth
scarab-beetle: beetle scarab
earth-worm: worm bait
hearts: heart
eyeball: eye

# music game
ringing-bell: bell handbell clapper chime
hunting-horn: horn bugle trumpet
whistle: whistle
flute: flute fife
lyre: lyre harp
banjo: lute guitar banjo mandolin
violin: violin fiddle
drum: drum
perspective-dice-six-faces-random: dice die
card-random: cards deck tarot
chess-knight: chess pawn
glass-ball: marble ball
bear-face: teddy toy bear
kite: kite
flying-flag: flag banner pennant

# technology machine
battery-pack: battery power-cell cell
microchip: chip microchip implant module
circuitry: circuit wire fuse
smartphone: phone datapad communicator
laptop: laptop computer terminal
walkie-talkie: radio transmitter
photo-camera: camera
compact-disc: disc disk record
audio-cassette: tape cassette recording
usb-key: drive data
radar-sweep: scanner sensor detector beacon
light-bulb: bulb
delivery-drone: drone robot
jetpack: jetpack
"""
