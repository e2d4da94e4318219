"""What an author writes to carry a story: conditions, effects, rules, actions, goals, the Codex and lore."""
