"""Keep as a world: a journey's world and additions as a new draft. Start at `kept_world`."""
