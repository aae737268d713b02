"""Puzzles: one decision each, from the packs that ship or from a player's own mistakes."""
