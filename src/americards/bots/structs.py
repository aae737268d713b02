"""The arrays and structs that kernels share with Python."""

from inspect import get_annotations
from operator import itemgetter
from typing import TYPE_CHECKING, Annotated, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

Ints = Annotated[NDArray[np.int64], np.int64]
Floats = Annotated[NDArray[np.float32], np.float32]
Doubles = Annotated[NDArray[np.float64], np.float64]
Structs = NDArray[np.void]

if TYPE_CHECKING:
    _Record = object  # so that a field may have a name that NumPy uses, such as `round`
else:
    _Record = np.void


class Struct(_Record):
    """A field is an `int`, a `float`, a struct, or an array such as `Annotated[Ints, 6, 2]`."""

    numpy_type: ClassVar[np.dtype[np.void]]

    def __init_subclass__(cls) -> None:
        fields = []
        for name, hint in get_annotations(cls).items():
            item, *shape = getattr(hint, "__metadata__", [hint])
            fields.append((name, getattr(item, "numpy_type", item), tuple(shape)))
            setattr(cls, name, _field(name))
        cls.numpy_type = np.dtype((cls, np.dtype(fields, align=True)))

    @classmethod
    def array(cls, size: int) -> Structs:
        return np.zeros(size, cls.numpy_type)

    @classmethod
    def zeros(cls) -> Self:
        made: Self = cls.array(1)[0]
        return made


def _field(name: str) -> property:
    def write(record: np.void, value: float) -> None:
        record[name] = value

    return property(itemgetter(name), write)
