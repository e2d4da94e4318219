"""What a long journey remembers: its summary, its memories, and which turns named what."""
