"""The Test Bench: what is wrong with a world that loads, and whether it can be finished."""
