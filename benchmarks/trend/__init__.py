"""How often the progress page notices that a player has changed, and how often it is wrong to."""
