"""The turn and its storytellers."""
