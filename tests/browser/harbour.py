"""A small world with something for every screen, in several scripts."""

import json
from string import Template
from types import SimpleNamespace

LANGUAGES = ("en", "ar", "he", "ja", "zh")
_NAMES = {
    "title": ("Harbour Lights", "أضواء الميناء", "אורות הנמל", "港の灯", "港口的灯火"),
    "quay": ("Quay", "الرصيف القديم", "הרציף הישן", "古い波止場", "旧码头"),
    "cellar": ("Cellar", "القبو", "המרתף", "地下室", "地窖"),
    "tower": ("Tower", "المنارة", "המגדלור", "灯台", "灯塔"),
    "wren": ("Wren", "ليلى", "נועה", "つばめ", "小燕"),
    "osk": ("Osk", "سالم", "יואב", "直人", "阿直"),
    "mara": ("Mara", "مريم", "מרים", "真理", "玛拉"),
    "crab": ("Crab", "السرطان", "הסרטן", "大蟹", "巨蟹"),
    "key": ("Brass Key", "المفتاح النحاسي", "מפתח הפליז", "真鍮の鍵", "黄铜钥匙"),
    "hook": ("Boathook", "الخطاف", "האונקל", "鉤竿", "船钩"),
    "tonic": ("Tonic", "الدواء", "השיקוי", "薬", "药水"),
    "silver": ("Silver", "فضة", "כסף", "銀貨", "银币"),
    "coin": ("Coin", "النقود", "מטבעות", "お金", "钱币"),
    "hand": ("Hand", "اليد", "יד", "手", "手"),
    "head": ("Head", "الرأس", "ראש", "頭", "头"),
    "might": ("Might", "القوة", "כוח", "力", "力量"),
    "health": ("Health", "الصحة", "בריאות", "体力", "体力"),
    "climb": ("Climb", "التسلق", "טיפוס", "登攀", "攀爬"),
    "sailor": ("Sailor", "بحّار", "מלח", "船乗り", "水手"),
    "past": ("Past", "الماضي", "עבר", "過去", "过去"),
    "breath": ("Deep breath", "نفس عميق", "נשימה עמוקה", "深呼吸", "深呼吸"),
    "storm": ("Storm", "عاصفة", "סערה", "嵐", "暴风雨"),
    "scale": ("Scale the wall", "تسلّق الجدار", "טפסו על החומה", "壁を登る", "爬上墙"),
    "light": ("Light the beacon", "أشعل المصباح", "הדליקו את הפנס", "灯をともす", "点亮灯火"),
    "goal": ("Guide the boats in", "أرشد القوارب", "הובילו את הסירות", "船を導く", "引船入港"),
    "home": ("Safe Home", "عودة آمنة", "חזרה בשלום", "無事の帰港", "平安归来"),
    "keeper": ("Keeper", "الحارس", "השומר", "灯台守", "守塔人"),
    "reason": ("Her Reason", "السبب", "הסיבה", "理由", "缘由"),
}
_SENTENCES = {
    "fog": (
        "The fog has come in early, and the boats are still out.",
        "جاء الضباب مبكرًا، وما زالت القوارب في البحر.",
        "הערפל הגיע מוקדם, והסירות עדיין בים.",
        "霧は早くから立ちこめ、船はまだ沖に出たままだ。",
        "雾来得很早，船还在海上。",
    ),
    "bell": (
        "“Who is there?” somebody calls. A bell rings *very* far away.",
        "«من هناك؟» ينادي أحدهم. يرنّ جرس من مكان بعيد *جدًا*.",
        "״מי שם?״ קורא מישהו. פעמון מצלצל רחוק *מאוד*.",
        "「そこにいるのは誰？」と声がする。*ずっと*遠くで、ちょっとだけ鐘が鳴った。",
        "“谁在那儿？”有人喊道……钟声从*很远*的地方传来。",
    ),
}
KNOWN_DICE = """
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (to) => (to instanceof Uint32Array ? to.fill(20) : random(to));
"""
"""A script that fixes the seed. The first try at the wall then fails."""
_UNBROKEN = "Llanfairpwllgwyngyllgogerychwyrndrobwll"

_WORLD = Template("""
id: harbour
title: $title
summary: $fog
author: $mara
credits: $fog
language: $language
accent: $accent
cover: sea.svg
party_size: 3
intro: $intro
dice: {system: 2d6, skills: [{name: $climb, stat: $might}], ladder: {Easy: 4, Stiff: 15}}
combat: {health: $health, attack: $climb, flee: $climb, damage: 1}
stats:
  - {name: $might, start: 2, description: $fog}
  - {name: $health, start: 30, min: 0, max: 30, description: $fog, bands: {low: 0, sound: 9}}
texts: [{name: $keeper, start: $sailor}]
tables: [{name: $goal, columns: [$quay, $tower]}]
trait_groups: [{name: $past, description: $fog}]
traits:
  - {name: $sailor, group: $past, starts_on: true, switchable: true, modifiers: {$might: 1}}
boosts: [{name: $breath, description: $fog, kind: reroll, stat: $health}]
slots: [$hand, $head]
bodies: [{name: Person, slots: [$hand, $head]}]
currencies: [{name: $coin, coins: {$silver: 1}}]
weather: [{name: $storm, look: storm}]
items:
  - {name: $hook, description: $fog, rarity: Rare, slots: [$hand], value: 5, bonuses: {$climb: 1}}
  - {name: $tonic, value: 3, uses: 1, effects: [{stat: $might, amount: 1, timing: used, duration: 600}]}
  - {name: $key, description: $fog}
  - $silver
player_items: [{item: $silver, quantity: 9}, {item: $hook, equipped: true}]
entities:
  - name: $mara
    description: $fog
    home: $quay
    wares: [$tonic, $hook]
    topics: [{name: $storm, text: $bell}]
    items: [$tonic]
  - {name: $wren, role: persona, description: $fog}
  - {name: $osk, role: persona, description: $fog}
  - {name: $crab, role: creature, home: $cellar, attitude: attacks, stats: {$health: 5}}
locations:
  - name: $quay
    description: $fog
    lore: $bell
    backdrops: [{file: sea.svg, alt: $fog}]
    items: [$key]
    features: [{name: $storm, description: $fog}]
    exits: [{to: $cellar, direction: east, minutes: 5}, {to: $tower, direction: north}]
    actions:
      - {name: $scale, check: {skill: $climb, difficulty: Stiff}, text: $fog, failure: $bell}
    events: [{name: $storm, trigger: leave, when: {has: $tonic}, effects: [{change: $health, by: -1}]}]
  - {name: $cellar, description: $fog, indoors: true, particles: dust}
  - name: $tower
    description: $fog
    backdrops: [sea.svg]
    gate: {item: $key, locked_text: $fog}
    actions: [{name: $light, text: $fog, effects: [{end: $home}]}]
actions: [{name: $breath, text: $fog, suggested: false}]
rules: [{name: $storm, when: {any: [{has: $tonic}, {visited: $cellar}]}, effects: [{unlock_codex: $tower}]}]
objectives: [{name: $goal, description: $fog, starts_open: true}]
endings: [{name: $home, text: $bell, picture: sea.svg}]
loot: [{name: $crab, rows: [$silver]}]
lore: [{name: $keeper, keys: [$tower], text: $fog}]
codex:
  - {name: $keeper, type: Person, summary: $fog, text: $intro}
  - {name: $reason, spoiler: true, summary: $fog}
  - {name: $tower, secret: true, announce: true, text: $bell}
""")
_SEA = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9">
<path d="M0 0h16v9H0z" fill="#9bc"/><path d="M0 5h16v4H0z" fill="#356"/></svg>"""


def harbour(language="en", *, accent="#d0408a", unbroken=False):
    """Gives the world's words by key, with its `files`. With `unbroken`, each name ends in a long word."""
    column = LANGUAGES.index(language)
    words = {key: row[column] + _UNBROKEN * unbroken for key, row in _NAMES.items()}
    words |= {key: words[key][:24] for key in ("hand", "head")}  # The most that a slot's name may have.
    words |= {key: row[column] for key, row in _SENTENCES.items()}
    fog, bell, space = words["fog"], words["bell"], " " * (language not in ("ja", "zh"))
    words["intro"] = f"{space.join([fog, bell, fog, bell])}\n\n> {fog}\n\n{words['keeper']}{space}{fog}"
    words |= {"language": language, "accent": accent}
    text = _WORLD.substitute({key: json.dumps(value, ensure_ascii=False) for key, value in words.items()})
    return SimpleNamespace(**words, files={"world.yaml": text, "assets/sea.svg": _SEA})
