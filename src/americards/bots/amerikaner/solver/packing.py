"""Closing the gaps that played cards leave in a bitboard, and opening them again."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

_WORD = ir.IntType(64)


def _pack(bits: int, live: int) -> int:
    packed, place = 0, 1
    while live:
        packed |= place if bits & live & -live else 0
        live, place = live & (live - 1), place << 1
    return packed


def _unpack(packed: int, live: int) -> int:
    bits = 0
    while packed:
        bits |= live & -live if packed & 1 else 0
        live, packed = live & (live - 1), packed >> 1
    return bits


def _instruction(name: str, by_loop: Callable[[int, int], int]) -> Callable[[int, int], int]:
    """One instruction on processors with BMI2, and a loop on the others."""

    def typed(context: Any, bits: Any, live: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            _, _, features = context.codegen().magic_tuple()
            if "+bmi2" not in features.split(","):
                return context.compile_internal(builder, by_loop, signature, values)
            shape = ir.FunctionType(_WORD, [_WORD, _WORD])
            return builder.call(builder.module.declare_intrinsic(name, fnty=shape), values)

        return types.int64(types.int64, types.int64), generate

    return cast(Callable[[int, int], int], intrinsic(typed))


pack = _instruction("llvm.x86.bmi.pext.64", _pack)
unpack = _instruction("llvm.x86.bmi.pdep.64", _unpack)
