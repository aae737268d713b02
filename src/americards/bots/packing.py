"""Trained networks in files. A byte for each weight is a quarter of the size, and plays as well."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from americards.bots.vectors import WIDTH, Network


def pack(network: Network) -> dict[str, Any]:
    scales = (np.abs(network).max(axis=1, keepdims=True) / 127).astype(np.float16)
    levels = np.rint(network / np.where(scales > 0, scales, 1)).clip(-127, 127).astype(np.int8)
    return {"levels": levels, "scales": scales}


def unpack(arrays: Mapping[str, NDArray[Any]], rows: int, game: str) -> Network:
    # Kernels do not check their indexes.
    if arrays["levels"].shape != (rows, WIDTH):
        raise ValueError(f"the network has other features; run python -m tools.training.{game}")
    return np.asarray(arrays["levels"] * arrays["scales"].astype(np.float32))
