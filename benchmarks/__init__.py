"""Measurements, each run as `python3 run.py bench NAME`."""
