"""A full example of each format that can be imported. `OLD` and `NEW` are Formamorph's."""

from foreign import card, data_url, png

OLD = {
    "worldOverview": {
        "name": "Marsh",
        "author": "A. Maker",
        "systemPrompt": "Be damp.",
        "thumbnail": data_url(png()),
    },
    "stats": [
        {
            "id": "s",
            "name": "Grit",
            "min": 2,
            "max": 22,
            "starting": 10,
            "regen": 1,
            "noDecrease": True,
            "descriptors": [
                {"threshold": 100, "description": "firm"},
                {"threshold": 50, "description": "weak"},
            ],
        },
        {"id": "l", "name": "Bag", "type": "list", "min": 0, "value": [{"name": "x"}], "code": "return 1"},
    ],
    "locations": [
        {
            "id": 1,
            "name": "Bank",
            "inGameDescription": "Mud.",
            "detailedDescription": "Eels.",
            "entity": ["e"],
        },
        {"id": 2, "name": "Hut", "isStartLocation": True, "entities": ["e", "t"], "connections": ["bank"]},
        {"id": 3, "name": "Far Isle", "backgroundImage": "https://example.invalid/a.png"},
    ],
    "entities": [{"id": "e", "name": "Eel"}, {"id": "t", "name": "Tom", "image": data_url(png())}],
    "traits": [
        {
            "id": "b",
            "name": "Bold",
            "description": "Brave.",
            "statChanges": [{"statId": "s", "value": 3, "type": "starting"}, {"statId": "s", "value": 9}],
        }
    ],
    "statUpdates": [],
    "dictionary": [{"id": "d", "name": "Tide", "key": "tide, flood", "value": "Twice a day."}],
}
NEW = {
    "version": "3.9.0",
    "weather": [{"name": "Fog"}],
    "worldOverview": {
        "name": "Keep",
        "openings": [{"id": "o", "kind": "narration", "text": "{{user}} wakes."}],
    },
    "placeholders": [{"id": "p", "name": "Lord", "values": ["Vane", "Orr"], "weights": {"Vane": 0}}],
    "statGroups": [{"id": "g", "system": "blueprints"}],
    "stats": [
        {"id": "might", "name": "Might", "value": 4},
        {"id": "hp", "name": "Hide", "value": 5, "groupId": "g"},
    ],
    "traitGroups": [{"id": "tg", "name": "Kin", "exclusive": True}],
    "traits": [
        {"id": "elf", "name": "Elf", "groupId": "tg", "isDefault": True},
        {"id": "orc", "name": "Orc", "groupId": "tg"},
    ],
    "locations": [
        {"id": "a", "name": "Gate of {{ph:p:world:1}}"},
        {"id": "b", "name": "Well"},
        {"id": "c", "name": "Loft", "parentId": "a"},
    ],
    "connections": [{"a": "a", "b": "b", "aToB": {}}],
    "entities": [
        {
            "id": "dog",
            "name": "Dog",
            "kind": "unique",
            "body": {"kind": "none"},
            "starts": [{"place": "@playerStart", "beginsFollowing": True}],
            "statLinks": [{"originalId": "g", "overrides": {"hp": {"value": {"value": 9, "blueprint": 5}}}}],
        },
    ],
    "slots": [{"id": "r", "name": "Right"}, {"id": "l", "name": "Left"}],
    "bodies": [
        {
            "id": "h",
            "name": "Person",
            "entries": [
                {"slotId": "r", "boxes": [{"x": 0.1, "y": 0.2, "w": 0.3, "h": 0.4}]},
                {"slotId": "l"},
            ],
        }
    ],
    "currencies": [
        {"id": "m", "name": "Coin", "backing": {"kind": "items", "items": [{"itemId": "pen", "worth": 1}]}}
    ],
    "items": [
        {"id": "pen", "name": "Penny"},
        {
            "id": "axe",
            "name": "{{ph:w:world:1}} Axe",
            "value": 7,
            "currencyId": "m",
            "aiDescription": "Cursed.",
            "placeholders": [{"id": "w", "name": "wood", "values": [{"id": "1", "text": "Ash"}]}],
            "slotRule": {"mode": "all", "slotIds": ["r", "l"]},
            "equipRequires": [
                {
                    "all": [
                        {"kind": "group", "id": "tg"},
                        {"kind": "stat", "id": "might", "operator": "≠", "value": 3},
                    ]
                }
            ],
            "statEffects": [
                {"statId": "might", "facet": "value", "timing": "equipped", "amount": 2},
                {"statId": "gone", "timing": "owned", "amount": 1},
            ],
        },
        {
            "id": "tea",
            "name": "Tea",
            "uses": 1,
            "value": 3,
            "whenEmpty": {"kind": "becomes", "itemId": "pen"},
            "traitEffects": [
                {"traitId": "orc", "timing": "used", "duration": {"kind": "time", "hours": 1.5}}
            ],
            "scripts": [{"timing": "used", "code": "fetch('x')"}],
        },
    ],
    "placements": [
        {"source": {"itemId": "axe"}, "where": {"kind": "you"}, "equipped": True},
        {"source": {"itemId": "tea"}, "where": {"kind": "you"}},
        {
            "source": {"itemId": "pen"},
            "where": {"kind": "location", "id": "a"},
            "quantity": 3,
            "hidden": True,
        },
    ],
}

_ENTRY = {
    "keys": ["tide", "/ebb|flow/i", "a & b"],
    "secondary_keys": ["moon"],
    "content": "@@activate\n{{char}} fears it, {{random:a,b}}. <% x %>",
    "comment": "Tide",
    "insertion_order": 3,
    "probability": 50,
    "extensions": {"selectiveLogic": 3, "case_sensitive": True},
}
_CARD = card(
    nickname="Odi",
    description="{{user}} knows {{char}}.",
    mes_example="<START>\n{{char}}: Well?",
    alternate_greetings=["Again?"],
    creator="A. Maker",
    creator_notes="Be kind.",
    tags=["sea"],
    character_book={"name": "Sea", "entries": [_ENTRY]},
    assets=[
        {"type": "icon", "name": "main", "uri": "embeded://assets/main.png"},
        {"type": "background", "name": "quay", "uri": data_url(png())},
        {"type": "icon", "name": "other", "uri": "__asset:0"},
    ],
)
FOREIGN_FILES = {
    "card-v1": {"name": "Odile", "personality": "Dry.", "first_mes": "Hello."},
    "card-v2": _CARD,
    "card-v3": _CARD | {"spec": "chara_card_v3"},
    "sillytavern": {"entries": {"0": _ENTRY | {"disable": False}}},
    "novelai": {
        "lorebookVersion": 5,
        "categories": [{"id": "c", "enabled": False}],
        "entries": [
            {"text": "Deep.", "keys": ["a & b"], "category": "c", "contextConfig": {"budgetPriority": 9}}
        ],
    },
    "novelai story": {"storyContainerVersion": 1, "content": {"lorebook": {"entries": [_ENTRY]}}},
    "lorebook": [_ENTRY],
    "lorebook-v3": {"spec": "lorebook_v3", "data": {"entries": [_ENTRY]}},
    "risu": {"type": "risu", "data": [{"key": "tide, ebb", "content": "Deep.", "alwaysActive": True}]},
    "agnai": {"kind": "memory", "entries": [{"name": "Tide", "keywords": ["tide"], "entry": "Deep."}]},
    "ai-dungeon": [
        {"title": kind, "keys": "a,b#c", "value": "Deep.", "type": kind, "useForCharacterCreation": True}
        for kind in ("item", "place", "npc", "class")
    ],
    "formamorph, old": OLD,
    "formamorph, new": NEW,
}
TWEE = """:: StoryTitle
Cellar
:: StoryData
{"start": "Stairs"}
:: Stairs [dark] {"position": "100,200"}
Down. (if: $lamp)[ [[Go on->Vault]] ] <<set $a to 1>> [[Stairs]]
:: Vault {"position": "300,200"}
a: 1
--
[if a]
[[Stairs<-Up]] [[Out|Nowhere]]
:: Code [script]
alert(1)
"""
