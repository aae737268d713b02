"""Views as JSON. They are built from a seat's view alone, and count seats from 1."""
