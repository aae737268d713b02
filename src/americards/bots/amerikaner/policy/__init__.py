"""What was learned by self-play, and how it sees a deal. None of this loads Numba."""
