"""Puzzles: their routes and pages."""
