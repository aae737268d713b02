"""Fits what Amerikaner's searching bots have learned. Run it as `python -m tools.training`."""
