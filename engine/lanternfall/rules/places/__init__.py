"""Places and time: travelling, looking, searching, and the clock."""
