"""Makes the puzzles that ship with the room."""
