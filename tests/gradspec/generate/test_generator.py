import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from gradspec.generate.chooser import draw
from gradspec.generate.structures import draw_structures
from gradspec.generate.values import BATCH, fill
from gradspec.program.dtypes import FORMATS
from gradspec.spec.catalogue import bundled_root, op_spec
from gradspec.spec.loader import load_spec


def structures(op, count=60, dtype="float32", seed=0):
    drawn = draw_structures(op_spec(op), dtype, seed, 3 * count)
    return [one.structure for one in drawn if not one.kind.is_extra][:count]


def value_sets(op, dtype="float32"):
    for number, structure in enumerate(structures(op, 12, dtype)):
        for index, recipe in enumerate(BATCH):
            if values := fill(structure, recipe, (number, index)):
                yield structure, values


def test_a_seed_decides_the_structures():
    assert structures("sum", 30)[:12] == structures("sum", 12)
    assert structures("sum", 12) != structures("sum", 12, seed=1)


def test_constants_in_local_modules_do_not_change_the_draws(tmp_path):
    (tmp_path / "local.py").write_text(f"NUMBERS = {list(range(101, 4000, 7))}")
    script = (
        "from gradspec.generate.chooser import draw;"
        "print(draw(lambda choose: [choose.integer(0, 5000) for _ in range(300)], 0))"
    )
    plain, with_local = (
        subprocess.check_output([sys.executable, "-c", prefix + script], cwd=tmp_path)
        for prefix in ("", "import local;")
    )
    assert plain == with_local
    assert not (tmp_path / ".hypothesis").exists()


@pytest.mark.slow
def test_a_draw_may_make_more_choices_than_one_example_holds():
    numbers = draw(lambda choose: [choose.integer(5, 2**40) for _ in range(3000)], 0)
    assert len(set(numbers)) == 3000 and min(numbers) >= 5


def test_every_value_of_a_range_is_about_as_likely():
    counts = Counter(draw(lambda choose: choose.integer(5, 7), seed) for seed in range(600))
    assert set(counts) == {5, 6, 7} and min(counts.values()) > 160


@pytest.mark.slow
def test_shapes_reach_the_edges():
    shapes = [structure.program.inputs[0].shape for structure in structures("sin", 200)]
    assert {len(shape) for shape in shapes} == set(range(6))
    sizes = {size for shape in shapes for size in shape}
    assert {0, 1} <= sizes
    assert max(sizes) > 32


@pytest.mark.slow
def test_options_broadcasting_and_what_is_differentiated_vary():
    axes = [structure.program.nodes[0].options["axis"] for structure in structures("sum")]
    assert {type(axis) for axis in axes} == {int, tuple, type(None)}
    assert any(isinstance(axis, int) and axis < 0 for axis in axes)
    products = structures("multiply")
    assert {tuple(s.differentiated) for s in products} == {("x",), ("y",), ("x", "y")}
    assert any(len({x.shape for x in s.program.inputs}) == 2 for s in products)
    assert any(len(s.used) < len(s.program.outputs) for s in structures("split"))


@pytest.mark.parametrize("op", ["erfc", "erfinv"])
def test_the_first_partial_sum_has_elements(op):
    for seed in range(20):
        structure = draw_structures(op_spec(op), "float64", seed, 2)[1].structure
        assert structure.plan.placement("x") == "partial"
        assert 0 not in structure.program.inputs[0].shape


@pytest.mark.slow
def test_plans_vary():
    spec = load_spec(bundled_root() / "programs/attention_block.yaml")
    plans = [drawn.structure.plan for drawn in draw_structures(spec, "float32", 0, 60)]
    assert {plan.placement("x") for plan in plans} == {0, 1, 2, "replicate", "partial"}
    assert {len(plan.regions) for plan in plans} >= {1, 2}
    assert len({plan.regions for plan in plans}) > 10


def test_values_reach_the_edges():
    arrays = [values["x"].ravel() for _, values in value_sets("sin")]
    everything = np.concatenate(arrays)
    assert (everything == 0).any()
    assert ((everything < -88) & (everything > -1000)).any()
    assert (np.abs(everything) > 1e19).any()
    assert ((everything != 0) & (np.abs(everything) < 1e-19)).any()
    cotangents = np.abs(np.concatenate([v["g_out"].ravel() for _, v in value_sets("sin")]))
    assert cotangents.min() == 0
    assert 0.5 < np.median(cotangents) < 2 < 50 < cotangents.max()
    assert any(1 < len(set(array)) < len(array) / 2 for array in arrays)


@pytest.mark.slow
@pytest.mark.parametrize("dtype", FORMATS)
@pytest.mark.parametrize("op", ["log", "log1p", "inv", "take", "binary_cross_entropy_with_logits"])
def test_values_are_exact_in_their_dtype_and_in_their_domain(op, dtype):
    sets = list(value_sets(op, dtype))
    assert len(sets) > 100
    for structure, values in sets:
        for x in structure.program.inputs:
            assert values[x.name].shape == x.shape
            assert x.domain.admits(values[x.name])
            assert np.array_equal(FORMATS[dtype].round(values[x.name]), values[x.name])


@pytest.mark.parametrize(("op", "count"), [("multiply", 1), ("scaled_dot_product_attention", 0)])
def test_only_an_input_that_may_have_rank_0_becomes_a_python_number(op, count):
    for seed in range(6):
        drawn = draw_structures(op_spec(op), "float64", seed, 2)
        arguments = [x for one in drawn for x in one.structure.nodes[0].arguments]
        assert sum(isinstance(x, float) for x in arguments) == count
