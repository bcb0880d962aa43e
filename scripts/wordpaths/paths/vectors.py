"""Rows of 512 bits as single values in numba.

A row is LLVM's `<8 x i64>`, which it lowers to whatever vector instructions the CPU has.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

from wordpaths.paths.compiling import part

WORDS = 8
BITS = 64 * WORDS
VECTOR = ir.VectorType(ir.IntType(64), WORDS)

Rows = NDArray[np.uint64]


class RowType(types.Type):
    pass


ROW = RowType("Row")


@register_model(RowType)
class RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, row_type: RowType) -> None:
        super().__init__(manager, row_type, VECTOR)


@part
def empty_rows(count: int) -> Rows:
    """Room for rows that each fill one cache line, as `load` and `store` require."""
    words = np.empty((count + 1) * WORDS, np.uint64)
    first = (-np.int64(words.ctypes.data) % 64) // 8
    return words[first : first + count * WORDS].reshape(count, WORDS)


def row_pointer(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    index = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.gep(builder.bitcast(data, VECTOR.as_pointer()), [index])


def call_llvm(builder: Any, name: str, returns: Any, row: Any) -> Any:
    function_type = ir.FunctionType(returns, [VECTOR])
    function = builder.module.declare_intrinsic(f"llvm.{name}.v{WORDS}i64", fnty=function_type)
    return builder.call(function, [row])


@intrinsic
def load(_: Any, rows: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(row_pointer(context, builder, signature, arguments), align=64)

    return ROW(rows, index), generate


@intrinsic
def store(_: Any, rows: Any, index: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], row_pointer(context, builder, signature, arguments), align=64)

    return types.void(rows, index, ROW), generate


def pure(signature: Any, build: Callable[..., Any]) -> Any:
    """An operation on one value, built from LLVM's instructions."""

    def declare(_: Any, value: Any) -> Any:
        return signature, lambda _, builder, __, arguments: build(builder, *arguments)

    return intrinsic(declare)


def build_repeat(builder: Any, word: Any) -> Any:
    single = builder.insert_element(VECTOR(None), word, ir.IntType(32)(0))
    return builder.shuffle_vector(single, single, ir.VectorType(ir.IntType(32), WORDS)(None))


def build_any_bit(builder: Any, row: Any) -> Any:
    flags = builder.bitcast(builder.icmp_unsigned("!=", row, VECTOR(None)), ir.IntType(WORDS))
    return builder.icmp_unsigned("!=", flags, flags.type(0))


repeat = pure(ROW(types.uint64), build_repeat)
any_bit = pure(types.boolean(ROW), build_any_bit)
bits_per_word = pure(ROW(ROW), lambda builder, row: call_llvm(builder, "ctpop", VECTOR, row))
sum_words = pure(
    types.int64(ROW),
    lambda builder, row: call_llvm(builder, "vector.reduce.add", VECTOR.element, row),
)


def define_operator(function: Callable[..., Any], instruction: str) -> None:
    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        return ROW(ROW, ROW), lambda _, builder, __, rows: getattr(builder, instruction)(*rows)

    @overload(function)
    def on_rows(left, right):  # type: ignore[no-untyped-def]  # numba compares the signatures
        return (lambda left, right: apply(left, right)) if left == right == ROW else None


define_operator(operator.and_, "and_")
define_operator(operator.xor, "xor")
define_operator(operator.add, "add")
define_operator(operator.lshift, "shl")
define_operator(operator.rshift, "lshr")


@part
def fill(rows: Rows, row: RowType) -> None:
    for index in range(len(rows)):
        store(rows, index, row)


@part
def transpose(square: Rows, result: Rows) -> None:
    """Bit j of row i becomes bit i of row j, for 512 rows. `square` is used up.

    Each 64 x 64 block swaps its off-diagonal halves, quarters and so on; then the blocks swap.
    """
    width, mask = 32, np.uint64(0xFFFFFFFF)
    while width:
        shift, keep = repeat(width), repeat(mask)
        for start in range(0, BITS, 2 * width):
            for index in range(start, start + width):
                upper, lower = load(square, index), load(square, index + width)
                swap = ((upper >> shift) ^ lower) & keep
                store(square, index, upper ^ (swap << shift))
                store(square, index + width, lower ^ swap)
        width //= 2
        mask ^= mask << np.uint64(width)
    for block in range(WORDS):
        for index in range(64):
            for word in range(WORDS):
                result[64 * block + index, word] = square[64 * word + index, block]
