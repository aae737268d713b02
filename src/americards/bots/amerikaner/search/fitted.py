"""The file of all that was learned by self-play. `tools/training` writes it."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.amerikaner import GAME, Rules
from americards.bots.amerikaner.kernels.policy import ROWS, Network
from americards.bots.amerikaner.search.holdings import merits_from
from americards.bots.vectors import WIDTH

FILE = Path(__file__).with_name("fitted.npz")


def table_name(rules: Rules, seats: int) -> str:
    """Tables with the same name value a hand alike."""
    return f"{seats}x{rules.hand_size(seats)}{'-two-first' * rules.two_first}"


def save(
    path: Path,
    network: Network,
    weights: dict[str, NDArray[Any]],
    chances: list[tuple[float, float]],
) -> None:
    # A byte for each weight, scaled row by row, is a quarter of the size and plays as well.
    scales = (np.abs(network).max(axis=1, keepdims=True) / 127).astype(np.float16)
    levels = np.rint(network / np.where(scales > 0, scales, 1)).clip(-127, 127).astype(np.int8)
    arrays: dict[str, Any] = {name: each.astype(np.float32) for name, each in weights.items()}
    np.savez_compressed(path, levels=levels, scales=scales, chances=chances, **arrays)


@cache
def _arrays() -> dict[str, NDArray[Any]]:
    with np.load(FILE) as file:
        return dict(file)


@cache
def network() -> Network:
    levels = _arrays()["levels"]
    # Kernels do not check their indexes.
    if levels.shape != (2 * ROWS, WIDTH):
        raise ValueError(f"{FILE} was trained for other features; run python -m tools.training")
    return np.asarray(levels * _arrays()["scales"].astype(np.float32))


def merits(rules: Rules, seats: int) -> NDArray[Any]:
    return _merits(table_name(rules, seats))


@cache
def _merits(table: str) -> NDArray[Any]:
    return merits_from(_arrays()[table])


def chance_shape(seats: int) -> tuple[float, float]:
    steepness, slack = _arrays()["chances"][GAME.seats.index(seats)]
    return float(steepness), float(slack)
