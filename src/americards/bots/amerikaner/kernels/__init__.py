"""Amerikaner on bitboards, compiled by Numba."""
