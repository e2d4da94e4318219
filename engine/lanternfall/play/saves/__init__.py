"""Keeping journeys: the `turn_tree` in `storage`, and the files that go in and out of the library."""
