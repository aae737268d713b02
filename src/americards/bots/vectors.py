"""A small network's hidden layer as one value, which kernels keep in vector registers.

The sums are made in a fixed order, so every processor gives the same result.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

Network = NDArray[np.float32]
WIDTH = 32  # numbers in a row of weights
VALUES = 64  # rows for each feature: one for each value that it can take

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_intrinsic: Any = intrinsic
_register: Any = register_model
_types: Any = types
_models: Any = models


class _Layer(_types.Type):  # type: ignore[misc]
    pass


_LAYER = _Layer("layer")


@_register(_Layer)
class _LayerModel(_models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _load(context: Any, builder: Any, kind: Any, weights: Any, index: Any) -> Any:
    start = context.make_array(kind)(context, builder, weights).data
    place = builder.gep(start, [builder.mul(index, index.type(WIDTH))])
    return builder.load(builder.bitcast(place, _VECTOR.as_pointer()), align=4, typ=_VECTOR)


def _row(typing: Any, weights: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _load(context, builder, weights, *values)

    return _LAYER(weights, types.int64), generate


def _add_rows(typing: Any, layer: Any, weights: Any, first: Any, features: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        total, table, start, chosen = values
        for place in range(len(features)):
            offset = builder.add(builder.extract_value(chosen, place), start.type(place * VALUES))
            weighed = _load(context, builder, weights, table, builder.add(start, offset))
            total = builder.fadd(total, weighed)
        return total

    whole_numbers = _types.UniTuple(types.int64, len(features))
    return _LAYER(_LAYER, weights, types.int64, whole_numbers), generate


def _output(typing: Any, layer: Any, weights: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        zero = ir.Constant(_VECTOR, [0.0] * WIDTH)
        active = builder.select(builder.fcmp_ordered(">", values[0], zero), values[0], zero)
        total, size = builder.fmul(active, values[1]), WIDTH
        while size > 1:
            size //= 2
            lanes = ir.VectorType(ir.IntType(32), size)
            low, high = (ir.Constant(lanes, list(range(at, at + size))) for at in (0, size))
            total = builder.fadd(
                builder.shuffle_vector(total, total, low),
                builder.shuffle_vector(total, total, high),
            )
        return builder.extract_element(total, ir.IntType(32)(0))

    return types.float32(_LAYER, _LAYER), generate


# row(weights, index): one row as a layer.
row = _intrinsic(_row)
# add_rows(layer, weights, first, features): the layer plus the row for each feature's value.
add_rows = _intrinsic(_add_rows)
# output(layer, weights): the layer's positive parts, weighted by another layer and summed.
output = _intrinsic(_output)
