"""The file of all that was learned by self-play. `tools/training/amerikaner` writes it."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.amerikaner import GAME, Rules
from americards.bots.amerikaner.kernels.policy import ROWS
from americards.bots.amerikaner.search.holdings import merits_from
from americards.bots.packing import pack, unpack
from americards.bots.vectors import Network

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
    arrays: dict[str, Any] = {name: each.astype(np.float32) for name, each in weights.items()}
    np.savez_compressed(path, chances=chances, **pack(network), **arrays)


@cache
def _arrays() -> dict[str, NDArray[Any]]:
    with np.load(FILE) as file:
        return dict(file)


@cache
def network() -> Network:
    return unpack(_arrays(), 2 * ROWS, "amerikaner")


def merits(rules: Rules, seats: int) -> NDArray[Any]:
    return _merits(table_name(rules, seats))


@cache
def _merits(table: str) -> NDArray[Any]:
    return merits_from(_arrays()[table])


def chance_shape(seats: int) -> tuple[float, float]:
    steepness, slack = _arrays()["chances"][GAME.seats.index(seats)]
    return float(steepness), float(slack)
