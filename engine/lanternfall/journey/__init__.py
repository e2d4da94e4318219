"""What a player saves: state, commands, and the tree of turns."""
