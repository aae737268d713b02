"""Whether a player is getting better, from the coach's reviews of their own decisions."""
