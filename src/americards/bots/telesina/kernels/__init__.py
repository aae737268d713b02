"""What Telesina compiles. `hands`, `layout` and `features` load no Numba."""
