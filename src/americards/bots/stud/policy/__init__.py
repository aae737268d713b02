"""A stud game's trained policy alone, in Python and NumPy. Nothing here loads Numba."""
