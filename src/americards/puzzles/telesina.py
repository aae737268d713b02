"""Telesina's puzzles are those of any stud game."""

from americards.puzzles.stud import PUZZLES

__all__ = ["PUZZLES"]
