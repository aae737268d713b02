"""Trains Telesina's policy."""
