"""The built-in storyteller: a parser for what is typed, and prose from the world's own text."""
