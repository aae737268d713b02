"""Eight float32s as one value, which kernels keep in a vector register.

It has the arithmetic operators. Nothing is fused or reordered, so all processors agree.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

_VECTOR = ir.VectorType(ir.FloatType(), 8)
_ZERO = ir.Constant(_VECTOR, [0.0] * 8)
_intrinsic: Any = intrinsic
_overload: Any = overload
_register: Any = register_model
_types: Any = types
_models: Any = models


class _Eight(_types.Type):  # type: ignore[misc]
    pass


_EIGHT = _Eight("eight")


@_register(_Eight)
class _EightModel(_models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _place(context: Any, builder: Any, kind: Any, array: Any, at: Any) -> Any:
    start = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(start, [at]), _VECTOR.as_pointer())


def _load(typing: Any, array: Any, at: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_place(context, builder, array, *values), align=4, typ=_VECTOR)

    return (_EIGHT(array, types.int64), generate) if array.dtype == types.float32 else None


def _store(typing: Any, array: Any, at: Any, eight: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _place(context, builder, array, *values[:2]), align=4)
        return context.get_dummy_value()

    fits = array.dtype == types.float32
    return (types.none(array, types.int64, _EIGHT), generate) if fits else None


def _spread(typing: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first = builder.insert_element(_ZERO, values[0], ir.IntType(32)(0))
        everywhere = ir.Constant(ir.VectorType(ir.IntType(32), 8), [0] * 8)
        return builder.shuffle_vector(first, first, everywhere)

    return _EIGHT(types.float32), generate


def _if_positive(typing: Any, test: Any, then: Any, otherwise: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", values[0], _ZERO), *values[1:])

    return _EIGHT(_EIGHT, _EIGHT, _EIGHT), generate


def _positive_bits(typing: Any, eight: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        flags = builder.fcmp_ordered(">", values[0], _ZERO)
        return builder.zext(builder.bitcast(flags, ir.IntType(8)), ir.IntType(64))

    return types.int64(_EIGHT), generate


def _define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    def typed(typing: Any, left: Any, right: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return getattr(builder, instruction)(*values)

        return _EIGHT(_EIGHT, _EIGHT), generate

    apply = _intrinsic(typed)

    def choose(left, right):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN202
        # Numba wants this signature and the lambda's to be the same.
        return (lambda left, right: apply(left, right)) if left == right == _EIGHT else None

    _overload(operation)(choose)


_define(operator.add, "fadd")
_define(operator.iadd, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")

# load(array, at) and store(array, at, eight): `at` counts numbers from the array's very start.
load, store = _intrinsic(_load), _intrinsic(_store)
# spread(number): eight of it.
spread = _intrinsic(_spread)
# if_positive(test, then, otherwise): a choice in each of the eight places.
if_positive = _intrinsic(_if_positive)
# positive_bits(eight): a bit for each place that is above zero.
positive_bits = _intrinsic(_positive_bits)
