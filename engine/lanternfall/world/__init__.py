"""What an author writes: the world format, its limits, and how it is read."""
