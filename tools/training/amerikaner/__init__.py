"""Trains what Amerikaner's searching bots know."""
