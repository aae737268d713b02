"""A player: their name, their recovery key, their data, and being forgotten."""
