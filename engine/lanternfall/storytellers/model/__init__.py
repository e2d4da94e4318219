"""The storyteller that calls a model: its prompts, their budget, and what it makes of replies."""
