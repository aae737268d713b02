"""What Americana compiles. `hands` and `features` load no Numba."""
