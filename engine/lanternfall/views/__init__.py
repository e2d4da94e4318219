"""What the player, the narrator and the referee may each see. Nothing else leaves the engine."""
