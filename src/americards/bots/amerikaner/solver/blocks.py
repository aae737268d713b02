"""Named fields over plain memory, so that kernels pass one pointer and write `ply.turn`.

Numba's arrays are seven words to pass and check each index for a sign, which the search feels.
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

from llvmlite import ir
from numba import types
from numba.core.datamodel import models
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_getattr_generic,
    lower_setattr_generic,
    register_model,
)

B = TypeVar("B")
Words = list[int]  # as a field, `Annotated[Words, length]`; nothing checks an index

_WORD = ir.IntType(64)
_ROW = types.CPointer(types.int64)  # type: ignore[no-untyped-call]
_on_read: Callable[[type], Callable[[Any], Any]] = lower_getattr_generic
_on_write: Callable[[type], Callable[[Any], Any]] = lower_setattr_generic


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

    def view(context: Any, start: Any, index: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            first, count = values
            if isinstance(start, types.Integer):
                first = builder.inttoptr(first, _WORD.as_pointer())
            return builder.gep(first, [builder.mul(count, _WORD(kind.offsets["end"]))])

        return kind(start, types.int64), generate

    return cast(Callable[[object, int], B], intrinsic(view))


def _fetch(context: Any, block: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        flag, place = ir.IntType(32), values[0]
        shape = ir.FunctionType(ir.VoidType(), [place.type, flag, flag, flag])
        function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=shape)
        builder.call(function, [place, flag(0), flag(3), flag(1)])  # data to read, and to keep
        return context.get_dummy_value()

    return types.none(block), generate


# Start a block on its way into the processor's cache.
prefetch = cast(Callable[[object], None], intrinsic(_fetch))


class _Block(types.Type):
    def __init__(self, block: type) -> None:
        self.offsets = offsets(block)
        self.rows = {name for name, hint in get_type_hints(block).items() if hint is not int}
        super().__init__(block.__name__)


@register_model(_Block)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _Block) -> None:
        super().__init__(manager, kind, _WORD.as_pointer())  # type: ignore[no-untyped-call]


@infer_getattr
class _Fields(AttributeTemplate):
    key = _Block

    def generic_resolve(self, kind: _Block, name: str) -> Any:  # type: ignore[override]
        if name not in kind.offsets:
            return None
        return _ROW if name in kind.rows else types.int64


@_on_read(_Block)
def _read(context: Any, builder: Any, kind: _Block, block: Any, name: str) -> Any:
    field = builder.gep(block, [_WORD(kind.offsets[name])])
    return field if name in kind.rows else builder.load(field)


@_on_write(_Block)
def _write(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    kind, given = signature.args
    field = builder.gep(values[0], [_WORD(kind.offsets[name])])
    builder.store(context.cast(builder, values[1], given, types.int64), field)
