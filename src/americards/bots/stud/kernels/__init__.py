"""What all stud games compile. A module whose functions are all `portable` loads no Numba."""
