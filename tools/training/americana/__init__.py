"""Trains Americana's blueprint."""
