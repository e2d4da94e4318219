"""The map: where each place lies, what the party knows of it all, and one place's card."""
