"""Players: their names, devices and recovery keys."""

from americards.players.names import name_of

__all__ = ["name_of"]
