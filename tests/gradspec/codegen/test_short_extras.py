"""Every bundled writer writes or declines each extra. Any other error would end a user's run."""

from contextlib import suppress

import numpy as np
import pytest

from gradspec.backends.registry import BUNDLED, target_module
from gradspec.codegen.short.brief import Brief, Claim
from gradspec.errors import Unsupported
from gradspec.generate.extras import all_extras, draw_extra
from gradspec.generate.extras.request import Source
from gradspec.program.case import Case
from gradspec.program.modes import Mode
from gradspec.spec.catalogue import op_spec

DESCRIPTION = {
    "version": "",
    "bfloat16": True,
    "dtypes": ["bfloat16", "float16", "float32", "float64"],
    "target": "CPU",
    "cause": None,
}
MODES = [Mode.parse(name) for name in ("eager", "static", "recompute")]


@pytest.mark.parametrize("backend", BUNDLED)
def test_each_extra_is_written_or_declined(backend):
    target = target_module(backend).TARGET(DESCRIPTION)
    source = Source(op_spec("multiply"), 0, {}, {}, missing=target.missing_features)
    written = set()
    for extra in all_extras():
        if extra.name.startswith(("long", "model", "large")):  # They differ only in their sizes.
            continue
        if not (drawn := draw_extra(source, extra, 0, "float32")):
            continue
        structure = drawn.structure
        values = {x.name: np.ones(x.shape) for x in structure.slots}
        claim = Claim(structure.observe_steps[-1].key, np.ones(()))
        for mode in MODES:
            if target.lacks(mode) or not (extra.suits(mode) and structure.suits(mode)):
                continue
            with suppress(Unsupported):
                script = target.short_script(
                    Brief(Case(structure, mode, values), "constants", claim)
                )
                compile(script, extra.name, "exec")
                assert "def pullback(" not in script, script
                written.add(extra.name)
    assert {"third order", "random stack", "mixed dtypes", "frozen inputs"} <= written
