"""Lanternfall: the engine rules first, and a storyteller tells what happened."""
