"""What the player, the narrator and the referee may each see. Nothing else leaves the engine.

The player's view     player, which gathers scene, party, suggestions, inventory, sheet, map, fight
                      and atmosphere; and setup, codex and edition, which are asked for apart
Its common parts      shapes, choices, health, pictures, icons, icon_words
A model's views       narrator, narrator_items, lore and referee, in the shapes of briefs
The parser's view     vocabulary, in the shapes of nouns
Events in words       reports, wording
Markdown              markdown, prose_lines, links, literal
For the Test Bench    bench_shapes
"""
