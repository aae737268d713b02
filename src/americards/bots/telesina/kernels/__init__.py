"""What Telesina compiles. `hands` and `features` load no Numba."""
