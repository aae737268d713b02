"""What both games share: cards, errors, house-rule parsing and the shape of a match."""
