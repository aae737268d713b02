"""The blueprint's file. `tools/training/americana` writes it."""

from functools import cache
from pathlib import Path

import numpy as np

from americards.bots.americana.kernels.blueprint import ROWS
from americards.bots.packing import unpack
from americards.bots.vectors import Network

FILE = Path(__file__).with_name("fitted.npz")


@cache
def network() -> Network:
    with np.load(FILE) as file:
        return unpack(dict(file), ROWS, "americana")
