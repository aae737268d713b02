"""Scorepads for Amerikaner played with real cards."""

from americards.amerikaner import GAME
from americards.scorepad.entries import DealEntry
from americards.scorepad.pad import Pad, new_pad
from americards.scorepad.sheet import ScoredDeal
from americards.scorepad.stored import StoredPad, find_pad, pads_of

__all__ = ["GAME", "DealEntry", "Pad", "ScoredDeal", "StoredPad", "find_pad", "new_pad", "pads_of"]
