"""What the player and a model may each see. Nothing else leaves the engine.

player         the scene, sheet, inventory, map and Codex
model          the narrator's view and the referee's
wording        events in words, for each of them
text           Markdown
bench_shapes   what the Test Bench shows an author
reuse          views kept for the rest of a turn
"""
