"""Americana in compiled code. Importing any of it loads Numba."""
