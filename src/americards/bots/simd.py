"""Several float32s as one value, which kernels keep in vector registers.

A float32x8 has the arithmetic operators, and a wider vector holds a network's hidden layer. Nothing
is fused or reordered, so every processor gives the same result.
"""

import operator
from collections.abc import Callable
from typing import TypeAlias

from llvmlite import ir
from numba import types
from numba.core.datamodel import models
from numba.extending import overload, register_model

from americards.bots.compiled import Untyped, inlined
from americards.bots.intrinsics import INT, WORD, CallSite, instruction
from americards.bots.network import BIAS, FEATURES, OUTPUT, VALUES, WIDTH, Network
from americards.bots.structs import Floats

Vector: TypeAlias = ir.Value


class _VectorType(types.Type):
    def __init__(self, lanes: int) -> None:
        self.llvm = ir.VectorType(ir.FloatType(), lanes)
        super().__init__(f"float32x{lanes}")


@register_model(_VectorType)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Untyped, kind: _VectorType) -> None:
        super().__init__(manager, kind, kind.llvm)  # type: ignore[no-untyped-call]


_X8, _LAYER = _VectorType(8), _VectorType(WIDTH)
_ints: Callable[..., types.Type] = types.UniTuple


def _address(site: CallSite, array: Floats, at: int, kind: _VectorType) -> ir.Value:
    """`at` counts numbers from the very start of the array, which is the call's first argument."""
    context, builder, signature = site
    start = context.make_array(signature.args[0])(context, builder, array).data
    return builder.bitcast(builder.gep(start, [at]), kind.llvm.as_pointer())


def _load(site: CallSite, array: Floats, at: int, kind: _VectorType) -> Vector:
    return site.builder.load(_address(site, array, at, kind), align=4, typ=kind.llvm)


def _is_positive(site: CallSite, vector: Vector) -> ir.Value:
    return site.builder.fcmp_ordered(">", vector, vector.type(None))


def _lanes(site: CallSite, vector: Vector, lanes: list[int]) -> Vector:
    chosen = ir.VectorType(ir.IntType(32), len(lanes))(lanes)
    return site.builder.shuffle_vector(vector, vector, chosen)


@instruction(lambda _, array, at: _X8(array, INT) if array.dtype == types.float32 else None)
def load(site: CallSite, array: Floats, at: int) -> Vector:
    return _load(site, array, at, _X8)


@instruction(
    lambda _, array, at, x8: types.none(array, INT, _X8) if array.dtype == types.float32 else None
)
def store(site: CallSite, array: Floats, at: int, x8: Vector) -> None:
    site.builder.store(x8, _address(site, array, at, _X8), align=4)


@instruction(lambda _, number: _X8(types.float32))
def broadcast(site: CallSite, number: float) -> Vector:
    first = site.builder.insert_element(_X8.llvm(None), number, ir.IntType(32)(0))
    return _lanes(site, first, [0] * 8)


@instruction(lambda _, test, then, otherwise: _X8(_X8, _X8, _X8))
def if_positive(site: CallSite, test: Vector, then: Vector, otherwise: Vector) -> Vector:
    """A choice in each lane."""
    return site.builder.select(_is_positive(site, test), then, otherwise)


@instruction(lambda _, x8: INT(_X8))
def positive_bits(site: CallSite, x8: Vector) -> int:
    """A bit for each lane that is above zero."""
    return site.builder.zext(site.builder.bitcast(_is_positive(site, x8), ir.IntType(8)), WORD)


def _define(operation: Callable[..., Vector], name: str) -> None:
    @instruction(lambda _, left, right: _X8(_X8, _X8))
    def apply(site: CallSite, left: Vector, right: Vector) -> Vector:
        return getattr(site.builder, name)(left, right)

    overload(operation)(lambda a, b: (lambda a, b: apply(a, b)) if a == b == _X8 else None)


_define(operator.add, "fadd")
_define(operator.iadd, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")


@instruction(lambda _, network, index: _LAYER(network, INT))
def row(site: CallSite, network: Network, index: int) -> Vector:
    return _load(site, network, site.builder.mul(index, WORD(WIDTH)), _LAYER)


@instruction(lambda _, net, layer, first, each: _LAYER(net, _LAYER, INT, _ints(INT, len(each))))
def add_rows(
    site: CallSite, network: Network, layer: Vector, first: int, features: tuple[int, ...]
) -> Vector:
    """The layer plus the row for each feature's value."""
    builder = site.builder
    for place in range(len(site.signature.args[3])):
        offset = builder.add(builder.extract_value(features, place), WORD(place * VALUES))
        at = builder.mul(builder.add(first, offset), WORD(WIDTH))
        layer = builder.fadd(layer, _load(site, network, at, _LAYER))
    return layer


@instruction(lambda _, layer, weights: types.float32(_LAYER, _LAYER))
def output(site: CallSite, layer: Vector, weights: Vector) -> float:
    """The layer's positive parts, weighted by another layer and summed."""
    builder, size = site.builder, WIDTH
    total = builder.fmul(
        builder.select(_is_positive(site, layer), layer, layer.type(None)), weights
    )
    while size := size // 2:
        low, high = (_lanes(site, total, [*range(at, at + size)]) for at in (0, size))
        total = builder.fadd(low, high)
    return builder.extract_element(total, ir.IntType(32)(0))


@inlined
def rate_move(network: Network, block: int, features: tuple[int, ...]) -> float:
    """The log odds of a move whose block has one output."""
    layer = add_rows(network, row(network, block + BIAS), block + FEATURES, features)
    return output(layer, row(network, block + OUTPUT))
