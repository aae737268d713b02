"""Named fields over plain memory, so that kernels pass one pointer and write `ply.turn`.

Numba's arrays are seven words to pass and check each index for a sign, which the search feels.
"""

from collections.abc import Callable
from typing import Annotated, TypeVar, get_args, get_origin, get_type_hints

from llvmlite import ir
from numba import types
from numba.core.datamodel import models
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    infer_getattr,
    lower_getattr_generic,
    lower_setattr_generic,
    register_model,
)

from americards.bots.compiled import Untyped
from americards.bots.intrinsics import INT, WORD, CallSite, instruction

B = TypeVar("B")
Words = list[int]  # as a field, `Annotated[Words, length]`; nothing checks an index

_ROW = types.CPointer(types.int64)  # type: ignore[no-untyped-call]
_on_read: Callable[[type], Callable[[Untyped], Untyped]] = lower_getattr_generic
_on_write: Callable[[type], Callable[[Untyped], Untyped]] = lower_setattr_generic


def offsets(block: type) -> dict[str, int]:
    """Where each field starts, in words. `end` is the size of the block."""
    found, start = {}, 0
    for name, hint in get_type_hints(block, include_extras=True).items():
        found[name] = start
        start += get_args(hint)[1] if get_origin(hint) is Annotated else 1
    return {**found, "end": start}


def viewer(block: type[B]) -> Callable[[object, int], B]:
    """For kernels: `view(start, n)` is the nth block from an address, a block or a row of words."""
    kind = _Block(block)

    @instruction(lambda _, start, index: kind(start, INT))
    def view(site: CallSite, start: object, index: int) -> B:
        if isinstance(site.signature.args[0], types.Integer):
            start = site.builder.inttoptr(start, WORD.as_pointer())
        return site.builder.gep(start, [site.builder.mul(index, WORD(kind.offsets["end"]))])

    return view


@instruction(lambda _, block: types.none(block))
def prefetch(site: CallSite, block: object) -> None:
    """Start a block on its way into the processor's cache."""
    flag = ir.IntType(32)
    shape = ir.FunctionType(ir.VoidType(), [WORD.as_pointer(), flag, flag, flag])
    function = site.builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=shape)
    site.builder.call(function, [block, flag(0), flag(3), flag(1)])  # data to read, and to keep


class _Block(types.Type):
    def __init__(self, block: type) -> None:
        self.offsets = offsets(block)
        self.rows = {name for name, hint in get_type_hints(block).items() if hint is not int}
        super().__init__(block.__name__)


@register_model(_Block)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Untyped, kind: _Block) -> None:
        super().__init__(manager, kind, WORD.as_pointer())  # type: ignore[no-untyped-call]


@infer_getattr
class _Fields(AttributeTemplate):
    key = _Block

    def generic_resolve(self, kind: _Block, name: str) -> Untyped:  # type: ignore[override]
        if name not in kind.offsets:
            return None
        return _ROW if name in kind.rows else types.int64


@_on_read(_Block)
def _read(
    context: Untyped, builder: ir.IRBuilder, kind: _Block, block: ir.Value, name: str
) -> ir.Value:
    field = builder.gep(block, [WORD(kind.offsets[name])])
    return field if name in kind.rows else builder.load(field)


@_on_write(_Block)
def _write(
    context: Untyped, builder: ir.IRBuilder, signature: Untyped, values: list[ir.Value], name: str
) -> None:
    kind, given = signature.args
    field = builder.gep(values[0], [WORD(kind.offsets[name])])
    builder.store(context.cast(builder, values[1], given, types.int64), field)
