"""Exact play of Amerikaner with every hand open. Numba loads with the first `Solver`."""

from americards.bots.amerikaner.solver.position import Position, SolveError, position_of
from americards.bots.amerikaner.solver.solver import Solver, solve

__all__ = ["Position", "SolveError", "Solver", "position_of", "solve"]
