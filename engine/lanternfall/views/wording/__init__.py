"""Events in words: for the player, and as facts for a narrator."""
