"""Scorepads for Amerikaner played with real cards."""

from americards.room.pads.entries import Entry
from americards.room.pads.pad import Line, Pad, new_pad
from americards.room.pads.stored import StoredPad, find_pad, pads_of

__all__ = ["Entry", "Line", "Pad", "StoredPad", "find_pad", "new_pad", "pads_of"]
