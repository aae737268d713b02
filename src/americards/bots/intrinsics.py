"""Processor instructions that Numba has no words for. Only kernels can call these."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from americards.bots.compiled import Untyped, inlined

P = ParamSpec("P")
T = TypeVar("T")
INT, WORD = types.int64, ir.IntType(64)  # as Numba and as LLVM know it
_memcpy: Callable[..., None] = cgutils.raw_memcpy


class CallSite(NamedTuple):
    context: Untyped
    builder: ir.IRBuilder
    signature: Untyped


def instruction(
    typer: Callable[..., Untyped],
) -> Callable[[Callable[Concatenate[CallSite, P], T]], Callable[P, T]]:
    """For a function that emits code. It takes and gives LLVM's values of the annotated types.

    `typer` gets Numba's context and the arguments' types, and gives their signature or None.
    """

    def decorate(emit: Callable[..., T]) -> Callable[P, T]:
        @wraps(typer)
        def typed(*kinds: Untyped) -> Untyped:
            signature = typer(*kinds)
            return signature and (signature, lambda *at: emit(CallSite(*at[:3]), *at[3]))

        typed.__name__ = emit.__name__
        return cast(Callable[P, T], intrinsic(typed))

    return decorate


@instruction(lambda _, target, source: types.none(target, source) if target == source else None)
def assign(site: CallSite, target: T, source: T) -> None:
    """Copy a struct. Numba's own way, byte by byte, is slow to compile."""
    _memcpy(site.builder, target, source, WORD(1), site.signature.args[0].size)


@instruction(lambda _, struct: struct(struct))
def local_copy(site: CallSite, struct: T) -> T:
    """On the stack: it lasts until the caller returns, or comes to this call again."""
    with site.builder.goto_entry_block():
        copy = site.builder.alloca(ir.ArrayType(WORD, site.signature.args[0].size // 8))
    _memcpy(site.builder, copy, struct, WORD(1), site.signature.args[0].size)
    return site.builder.bitcast(copy, site.context.get_value_type(site.signature.args[0]))


@instruction(lambda _, bits, mask: INT(INT, INT))
def pack(site: CallSite, bits: int, mask: int) -> int:
    """The bits that are under the mask, with the gaps between them closed."""
    return _bmi2(site, "pext", _pack_by_loop, bits, mask)


@instruction(lambda _, packed, mask: INT(INT, INT))
def unpack(site: CallSite, packed: int, mask: int) -> int:
    return _bmi2(site, "pdep", _unpack_by_loop, packed, mask)


@inlined
def nth_bit(bits: int, nth: int) -> int:
    """Only the nth lowest of the bits, counted from 0."""
    return unpack(1 << nth, bits)


def _bmi2(site: CallSite, name: str, by_loop: Callable[[int, int], int], *values: int) -> int:
    """One instruction on processors with BMI2, and a loop on the others."""
    context, builder, signature = site
    _, _, features = context.codegen().magic_tuple()
    if "+bmi2" not in features.split(","):
        return context.compile_internal(builder, by_loop, signature, values)
    kind = ir.FunctionType(WORD, [WORD, WORD])
    function = builder.module.declare_intrinsic(f"llvm.x86.bmi.{name}.64", fnty=kind)
    return builder.call(function, values)


def _pack_by_loop(bits: int, mask: int) -> int:
    packed, place = 0, 1
    while mask:
        packed |= place if bits & mask & -mask else 0
        mask, place = mask & (mask - 1), place << 1
    return packed


def _unpack_by_loop(packed: int, mask: int) -> int:
    bits = 0
    while packed:
        bits |= mask & -mask if packed & 1 else 0
        mask, packed = mask & (mask - 1), packed >> 1
    return bits
