"""Commands in, events out. A command is checked, then applied; a refusal changes nothing."""
