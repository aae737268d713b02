"""Processor instructions that Numba has no words for. Only kernels can call these."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)


def _on_bits(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return emit(builder, values[0])

        return types.int64(types.int64), generate

    return cast(Callable[[int], int], intrinsic(typed))


count_bits = _on_bits(lambda builder, bits: builder.ctpop(bits))
# Of no bits at all, the lowest is 64 and the highest -1.
lowest_bit = _on_bits(lambda builder, bits: builder.cttz(bits, _ZERO_IS_DEFINED))
highest_bit = _on_bits(
    lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, _ZERO_IS_DEFINED))
)


def _nth_bit_anywhere(bits: int, nth: int) -> int:
    for _ in range(nth):
        bits &= bits - 1
    return bits & -bits


def _nth_bit(context: Any, bits: Any, nth: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        if "+bmi2" not in context.codegen().magic_tuple()[2]:
            return context.compile_internal(builder, _nth_bit_anywhere, signature, values)
        whole = ir.IntType(64)
        kind = ir.FunctionType(whole, [whole, whole])
        deposit = builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", fnty=kind)
        return builder.call(deposit, [builder.shl(whole(1), values[1]), values[0]])

    return types.int64(types.int64, types.int64), generate


# Only the nth lowest of the bits, counted from 0.
nth_bit = cast(Callable[[int, int], int], intrinsic(_nth_bit))
