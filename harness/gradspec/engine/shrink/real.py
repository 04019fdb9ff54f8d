"""Propose a complex case in real numbers, so that a fault of both is one finding."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from gradspec.engine.shrink.candidate import Candidate
from gradspec.program.case import Case, Values
from gradspec.program.dtypes import Array, is_complex_dtype, real_dtype


def in_real_numbers(dtypes: Collection[str], case: Case) -> Iterator[Candidate]:
    old, dtype = case.structure, real_dtype(case.runnable.dtype)
    if not is_complex_dtype(old.dtype) or dtype not in dtypes or old.retyped:
        return
    inputs = tuple(replace(x, is_complex=False) for x in old.program.inputs)
    strides = {name: how for name, how in old.usage.strides.items() if how != "conjugated"}
    program, usage = replace(old.program, inputs=inputs), replace(old.usage, strides=strides)
    # The real op may need positive input, which the complex one does not.
    converters = [partial(_made_real, np.real), partial(_made_real, np.abs)]
    yield Candidate(replace(old, program=program, dtype=dtype, usage=usage), converters)


def _made_real(part: Callable[[Array], Array], values: Values) -> Values:
    return {k: np.asarray(part(x)) if np.iscomplexobj(x) else x for k, x in values.items()}
