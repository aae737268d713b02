"""Americana for learning programs."""
