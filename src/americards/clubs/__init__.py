"""Clubs: their rosters, evenings, results and ladders."""
