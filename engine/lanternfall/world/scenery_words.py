"""The words that point to each kind of scenery, in lower case and without accents.

Each list is English, then Spanish, French and German, then Chinese. A word that means something else in
English, such as the German "See", is left out.
"""

from typing import Final

from lanternfall.world.scenery import Scenery

WORDS: Final[dict[Scenery, str]] = {
    "forest": """forest wood woodland grove glade clearing thicket copse jungle rainforest tree pine oak birch
        cedar fern canopy undergrowth weald wilds
        bosque selva arbol foret bois clairiere arbre wald forst hain lichtung 林 树""",
    "meadow": """meadow field pasture prairie plain grass grassland steppe savanna heath moor hill hillside
        downs valley vale dale glen garden park orchard vineyard lawn wildflower camp campsite
        prado pradera campo jardin colina valle champ colline vallee wiese feld garten hugel
        草原 田 花园 谷""",
    "road": """road highway trail path track lane crossroad junction bridge milestone signpost route causeway
        camino sendero carretera puente chemin sentier pont pfad weg kreuzung brucke 路 道 桥""",
    "mountain": """mountain mount peak summit ridge crag cliff pass highland foothill slope gorge ravine
        volcano quarry plateau scree overlook
        montana monte cumbre sierra montagne mont sommet berg gebirge gipfel 山 峰 崖 岭""",
    "lake": """lake loch mere pond pool lagoon river riverbank riverside lakeside lakeshore stream brook creek
        ford ferry waterfall falls reservoir canal weir oasis
        lago rio arroyo lac riviere fleuve etang fluss teich ufer 湖 河 江 溪 池 瀑布""",
    "shore": """shore beach coast sea seaside ocean bay cove harbour harbor port dock pier quay wharf jetty
        island isle reef lighthouse wave tide surf gull deck
        playa costa mar puerto isla plage mer ile kuste meer hafen insel 海 港 岛 码头 沙滩""",
    "marsh": """marsh swamp bog fen mire wetland bayou reed mangrove morass peat
        pantano cienaga marais marecage sumpf 沼 湿地""",
    "desert": """desert dune sand waste wasteland badlands canyon mesa cactus arid barrens
        desierto duna wuste 沙漠 荒漠 戈壁""",
    "snow": """snow snowy snowfield ice icy glacier tundra frozen frost arctic blizzard
        nieve hielo glaciar neige schnee eis gletscher 雪 冰""",
    "village": """village hamlet farm farmstead homestead ranch mill windmill barn stable settlement outpost
        thatch thatched
        aldea pueblo granja hameau ferme moulin dorf weiler bauernhof muhle 村 庄 农场""",
    "town": """town city capital street alley square plaza market marketplace bazaar district quarter rooftop
        gate courtyard castle citadel fortress fort stronghold rampart tower cobble cobbled cobblestone tram
        ciudad calle mercado castillo ville rue marche chateau stadt markt platz gasse strasse burg schloss
        城 镇 街 巷 市场 广场""",
    "city": """downtown metropolis skyscraper skyline neon traffic avenue boulevard sidewalk asphalt concrete
        car taxi bus parking mall airport spaceport suburb billboard streetlight
        rascacielos avenida hochhaus 都市 大厦 霓虹""",
    "ruin": """ruin ruined rubble crumbling graveyard cemetery churchyard barrow monolith obelisk battlefield
        ruina cementerio cimetiere ruine friedhof 废墟 遗迹 墓地""",
    "space": """space planet asteroid crater orbit nebula lunar comet vacuum regolith
        planeta planete weltraum krater 太空 星球 月球""",
    "cave": """cave cavern grotto tunnel mine burrow lair den underground stalactite stalagmite dungeon crypt
        catacomb tomb sewer cellar
        cueva caverna gruta mina grotte caverne hohle keller 洞 穴 窟 矿 地牢""",
    "tavern": """tavern inn pub bar alehouse taproom saloon cantina cafe diner restaurant teahouse roadhouse
        ale beer tankard innkeeper barkeep bartender
        taberna posada taverne auberge gasthaus gasthof wirtshaus kneipe schenke 酒馆 酒吧 客栈 茶馆 餐厅""",
    "room": """room bedroom chamber study office kitchen parlour parlor attic loft house home cottage hut
        cabin lodge shack apartment shop store workshop smithy forge bakery apothecary library
        classroom school warehouse cell quarters hallway desk bed shelf shelves
        habitacion cuarto casa tienda cocina chambre maison boutique zimmer haus hutte kuche
        房 室 屋 店 家 图书馆""",
    "hall": """hall temple shrine church chapel cathedral abbey monastery sanctuary sanctum palace throne
        court manor mansion ballroom guild guildhall academy museum gallery theatre theater vault
        altar pillar nave
        templo iglesia palacio eglise palais salle halle saal tempel kirche palast 殿 寺 庙 宫 教堂 大厅""",
    "corridor": """corridor airlock bulkhead hangar reactor starship spaceship shuttle cockpit medbay module
        lab laboratory bunker facility console hull engineering engine cargo hatch viewport hologram
        pasillo laboratorio couloir vaisseau korridor raumschiff schleuse 舱 飞船 空间站 实验室""",
    "mist": "void limbo dream dreamscape",
}

ALSO: Final[dict[Scenery, str]] = {
    "city": """city capital street alley square plaza market district rooftop tower station park tram
        ciudad calle ville rue stadt strasse platz 城 街 广场""",
    "corridor": "bridge deck bay dock station quarters cabin cell hallway tunnel vault",
    "village": "square market",
    "snow": "peak summit pass waste field plain hut shack",
    "forest": "path trail track camp campsite hut shack",
    "shore": "hut shack",
    "marsh": "hut shack",
    "mountain": "hut shack",
    "ruin": "temple shrine castle fortress fort tower abbey chapel",
    "hall": "corridor chamber library",
    "cave": "chamber",
}
"""What a word means instead when the rest of the text says so: a ship has a bridge too."""
