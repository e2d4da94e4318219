"""What the player may see.

`view` gathers what is sent every turn: scene, party, people, journal, suggestions, inventory, sheet,
map, fight with its abilities, talk with its keypad, and atmosphere.

    Asked for apart     setup, codex, edition, corrections
    Common parts        shapes, choices, handling, health, pictures, scenery, icons, icon_words
    For the parser      vocabulary, in the shapes of nouns
"""
