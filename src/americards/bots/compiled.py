"""How kernels are compiled. This loads Numba."""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba import extending, types
from numba.core.typing import templates

from americards.bots.kernel_cache import KernelCache, cache_folder
from americards.bots.portable import PENDING, F, count_bits, highest_bit, lowest_bit

# Kernels allocate nothing, which spares them counting references to arrays at every call.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)
Untyped = Any  # the insides of Numba's compiler
_njit: Untyped = numba.njit
_extending: Untyped = extending
_templates: Untyped = templates
_types: Untyped = types
_compiled: list[Untyped] = []  # Numba holds these only weakly


def kernel(function: F) -> F:
    """Compile a function that Python calls, at its first call, and keep the result on disk."""
    compiled = _declare(function)
    if folder := cache_folder(function.__module__.partition(".")[0]):
        compiled._cache = KernelCache(function, folder)
    return cast(F, compiled)


def subroutine(function: F) -> F:
    """Compile a function that only kernels call. Without a way in from Python, that is quicker."""
    return cast(F, _declare(function, no_cpython_wrapper=True))


def inlined(function: F) -> F:
    """A subroutine that runs for every card, and is copied into its callers to spare the call."""
    return cast(F, _declare(function, no_cpython_wrapper=True, forceinline=True))


def _declare(function: Callable[..., object], **options: bool) -> Untyped:
    while PENDING:
        callee, inline = PENDING.pop()
        # Numba's `register_jitable` would compile it again for each kind of caller.
        _compiled.append(_njit(no_cpython_wrapper=True, forceinline=inline, **_OPTIONS)(callee))
        _templates.infer_global(callee, _types.Dispatcher(_compiled[-1]))
    return _njit(**options, **_OPTIONS)(function)


def _as_instruction(
    function: Callable[[int], int], emit: Callable[[ir.IRBuilder, ir.Value], ir.Value]
) -> None:
    _extending.type_callable(function)(lambda _: lambda bits: types.int64(types.int64))
    _extending.lower_builtin(function, types.int64)(
        lambda _, builder, signature, values: emit(builder, *values)
    )


_as_instruction(count_bits, lambda builder, bits: builder.ctpop(bits))
_as_instruction(lowest_bit, lambda builder, bits: builder.cttz(bits, _ZERO_IS_DEFINED))
_as_instruction(
    highest_bit,
    lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, _ZERO_IS_DEFINED)),
)
