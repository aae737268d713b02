"""A player's devices: adding one, signing one out, and the host's own on a home network."""
