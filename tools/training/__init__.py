"""Fits what the searching bots have learned. Each game has a command of its own."""
