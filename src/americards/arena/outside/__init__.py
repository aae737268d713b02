"""Bots from outside the project. They run in child processes, and are sent views only."""
