"""Americana is measured as any stud game is."""

from americards.progress.stud import MEASURE

__all__ = ["MEASURE"]
