"""Amerikaner for learning programs."""
