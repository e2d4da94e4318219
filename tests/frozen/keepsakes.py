"""What a release's frozen files hold, in terms that outlast a change of format."""

from pathlib import Path

FOLDERS = sorted(path for path in Path(__file__).parent.glob("format-*") if path.is_dir())

SITE = """
id: frozen
title: The Ice House
intro: The door has frozen shut behind you.
dice: {system: 2d6, skills: [Heave]}
locations:
  - name: Cellar
    description: Blocks of ice, packed in straw.
    actions: [{name: Force the door, check: Heave}]
"""
"""The only world of the site whose database is frozen. Its id names that database."""

# Every version, table, key and value of every database, and all of local storage.
DUMP = """async () => {
  const wait = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await wait(indexedDB.open(name)), tables = {};
    for (const table of database.objectStoreNames) {
      const store = database.transaction(table).objectStore(table);
      const [keys, values] = await Promise.all([wait(store.getAllKeys()), wait(store.getAll())]);
      tables[table] = keys.map((key, at) => [key, values[at]]);
    }
    database.close();
    databases.push({ name, version, tables });
  }
  return JSON.stringify({ databases, local: { ...localStorage } });
}"""

RESTORE = """async (dump) => {
  const { databases, local } = JSON.parse(dump);
  Object.assign(localStorage, local);
  for (const { name, version, tables } of databases) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [table, rows] of Object.entries(tables)) {
        const store = opening.result.createObjectStore(table);
        for (const [key, value] of rows) store.put(value, key);
      }
    };
    await new Promise((done, fail) => Object.assign(opening, { onsuccess: done, onerror: fail }));
    opening.result.close();
  }
}"""


def as_the_player_sees_it(page):
    """The open journey: its memories and, for each branch, every passage and where it leaves the party."""
    memories = page.do("memories")
    seen = {
        "name": page.screen["card"]["name"],
        "summary": memories["summary"] and memories["summary"]["text"],
        "memories": [memory["text"] for memory in memories["memories"]],
        "pending": page.pending and page.pending["input"],
        "here": _standing(page),
        "branches": [],
    }
    if page.pending:
        page.do("discard")
    for branch in page.do("branches")["branches"]:
        page.do("go_to", turn=branch["turn"])
        passages = page.screen["passages"]
        while passages[0]["number"]:
            passages = page.do("earlier", turn=passages[0]["parent"])["passages"] + passages
        seen["branches"].append({**_standing(page), "passages": [_told(passage) for passage in passages]})
    return seen


def _standing(page):
    view = page.screen["view"]
    inventory = view["inventory"] or {"items": [], "money": []}
    coins = [coin for purse in inventory["money"] for coin in purse["coins"]]
    return {
        "place": view["scene"]["name"],
        "time": view["scene"]["time"],
        "party": [member["name"] for member in view["party"]],
        "carried": [
            [item["name"], item["quantity"], item["equipped"]] for item in inventory["items"] + coins
        ],
        "objectives": {objective["name"]: objective["status"] for objective in view["objectives"]},
        "ending": view["ending"] and view["ending"]["name"],
    }


def _told(passage):
    return {
        "input": passage["input"],
        "text": passage["text"],
        "chips": [chip["text"] for chip in passage["chips"]],
        "dice": [roll["dice"] for roll in passage["rolls"]],
        "versions": len(passage["versions"]),
    }
