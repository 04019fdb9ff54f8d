"""Reading and extending known-failure files, and what their conditions match."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from gradspec.compare.bound import Bound
from gradspec.compare.mismatch import Miss
from gradspec.engine.known.active import ActiveKnownFailure, ActiveKnownFailures
from gradspec.engine.known.drafts import merge_drafts
from gradspec.errors import CannotRun
from gradspec.findings.known.entry import range_of
from gradspec.findings.known.migration import drafted_miss
from gradspec.findings.known.reading import read_all, read_files
from gradspec.findings.known.writing import add_to_file
from gradspec.findings.known.wrong_elements import WrongElements
from gradspec.findings.signature import EXCUSE_CASE, Signature
from gradspec.oracle.failure import Failure
from gradspec.program.modes import Mode
from gradspec.program.saved import dump_case, load_case

PAGE = (Path(__file__).parents[3] / "docs/known-failures.md").read_text()
SAMPLE = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
NAN = Failure("nan", "backward", "")


@pytest.fixture
def entry(write):
    return read_files([write("sample.yaml", SAMPLE)])[0]


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("format: 1\nknown", "format: 2\nknown", ":1:9: format 2 is newer"),
        ("    reason: The", "    reson: The", ":6:5: .*did you mean 'reason'"),
        ("The tanh approximation overflows in backward.", "' '", ":6:13: reason: expected"),
        ('">=2.13,<2.14"', "2.13", ":5:15: versions: expected a range"),
        ("ops: [gelu]", "ops: [gelo]", ":7:11: .*did you mean 'gelu'"),
        ("ops: [gelu]", "ops: [relu]", ":7:10: ops: the pinned case"),
        ("    ops: [gelu]\n", "", ":3:5: an entry needs either"),
        ("ops: [gelu]", "spec: any", ":3:5: this would excuse every"),
        (", large]", ", larg]", ":11:13: .*did you mean 'large'"),
        ("modes: [eager]", "modes: [statik]", ":10:13: .*did you mean 'static'"),
        ("    case:", "    extent: {where: [y is zero]}\n    case:", ":12:13: .*unknown input 'y'"),
        ("    case:", "    extent: {where: x is zer}\n    case:", ":12:21: .*did you mean 'zero'"),
        ("    case:", "    extent: {largest_error: 5}\n    case:", ":12:29: .*from 0 to 1"),
        ("    site: backward\n", "", ":3:5: .*needs its `site`"),
        ("name: x", "name: torch", r":17:25: case\.program\.inputs\.0\.name: expected an"),
    ],
)
def test_a_bad_entry_is_refused_at_its_place(write, old, new, error):
    with pytest.raises(CannotRun, match=rf"k\.yaml{error}"):
        read_files([write("k.yaml", SAMPLE.replace(old, new))])


def test_any_op_needs_something_else_to_narrow_it(write):
    general = SAMPLE.replace("ops: [gelu]", "ops: any")
    assert read_files([write("k.yaml", general)])[0].condition.is_of_any_op
    with pytest.raises(CannotRun, match="would excuse every"):
        read_files([write("k.yaml", general.replace("gelu.approximate, large", ""))])


@pytest.mark.parametrize("version", ["2.13.0+cpu", "2.14.0.dev3", "nightly", "", "a b"])
def test_a_drafted_range_holds_the_version_that_ran(entry, version):
    drafted = replace(entry, versions=range_of(version))
    assert drafted.holds_for(version)
    assert drafted.holds_for("9.9") == (version in ("", "a b"))
    assert entry.holds_for(version) == (version == "2.13.0+cpu")


def test_the_extent_and_the_record_of_the_manual_read(write):
    (extent,) = re.findall(r"`(extent: \{error.*?)`", PAGE)
    (judged,) = re.findall(r"^judged:\n(?:  .*\n)+", PAGE, re.MULTILINE)
    text = SAMPLE.replace("    case:", f"    {extent}\n    case:") + judged
    known = read_all([write("k.yaml", text)])
    assert (known.entries[0].extent.factor, *map(len, known.judged.values())) == (1.001, 28)


def test_a_stored_reason_gives_its_numbers_only_if_they_differ():
    assert drafted_miss("out is -5e+11 at [0, 1], but should be 2.5, where x = 1") == (-5e11, 2.5)
    assert drafted_miss("out is 0.999995, but should be 0.999995, where x = 1") is None
    assert drafted_miss("The kernel rounds twice.") is None


def varied(entry, x, **program):
    data = dump_case(entry.case)
    data["program"] |= {"inputs": [{"name": "x", "shape": [len(x)], "grad": True}], **program}
    other = "tangent_x" if "derivative" in program else "g_out"
    return load_case(data | {"values": {"x": x, other: [1] * len(x)}})


def test_only_a_case_with_all_of_the_condition_matches(entry):
    def matches(case, failure=NAN):
        return entry.condition.signature.covers(
            Signature.of_case("ops/gelu", case, failure), EXCUSE_CASE
        )

    assert matches(varied(entry, [0, 99]))
    assert not matches(varied(entry, [0, 1]))
    assert not matches(varied(entry, [99], derivative="forward"))
    assert not matches(varied(entry, [99], ops=[{"op": "gelu", "in": ["x"], "out": ["out"]}]))
    assert not matches(replace(entry.case, mode=Mode.parse("static")))
    assert not matches(entry.case, Failure("gradient", "backward", ""))
    assert not matches(entry.case, Failure("nan", "forward", ""))


def test_a_fault_that_needs_a_large_tensor_is_another_one_unless_the_pinned_case_is_large(entry):
    def excuses(entry, case):
        known = ActiveKnownFailures("ops/gelu", [ActiveKnownFailure.of(0, entry, NAN)])
        return bool(known.excusing(WrongElements(case, NAN)))

    small, large = varied(entry, [99] * 3), varied(entry, [99] * 2000)
    assert excuses(entry, small)
    assert not excuses(entry, large)
    assert excuses(replace(entry, case=large), large)


def test_a_large_value_beside_the_wrong_element_is_no_match(entry):
    def nan_at(index, shape):
        bound = Bound(np.zeros(shape), np.ones(shape))
        return replace(NAN, bounds={"g": bound}, miss=Miss("g", index, np.nan, 0))

    known = ActiveKnownFailures("ops/gelu", [ActiveKnownFailure.of(0, entry, nan_at((), ()))])
    case = varied(entry, [0, 99])
    assert known.excusing(WrongElements(case, nan_at((1,), (2,))))
    assert not known.excusing(WrongElements(case, nan_at((0,), (2,))))


def test_drafts_merge_only_into_what_matches_them(entry):
    def draft(id, *more, mode="eager"):
        own = entry.condition
        own = replace(own, traits=own.traits | set(more), modes=(Mode.parse(mode),))
        return replace(entry, id=id, condition=own, seen=frozenset([id]))

    drafts = [draft("c", "second order"), draft("b", "zero", mode="static"), draft("a")]
    plain, second = merge_drafts(drafts, {"c": False})
    assert (plain.seen, list(map(str, plain.condition.modes))) == ({"a", "b"}, ["eager", "static"])
    assert (plain.is_flaky, second.id, second.is_flaky) == (False, "c", True)


BODY = SAMPLE.removeprefix("format: 1\n")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (f"# café\n{SAMPLE}# the end", "utf-8"),
        (SAMPLE.replace("\n", "\r\n"), "utf-8-sig"),
        (SAMPLE, "utf-16"),
        (f"---\n{SAMPLE}...\n", "utf-8"),
        (f"{BODY}format: 1\n", "utf-8"),
        (SAMPLE.replace("\n  ", "\n"), "utf-8"),
        ("format: 1\nknown: []  # none yet\n", "utf-8"),
        ("format: 1\n", "utf-8"),
        ("# only a comment", "utf-8"),
    ],
)
def test_adding_keeps_every_line_and_adds_nothing_twice(entry, tmp_path, text, encoding):
    path, reason = tmp_path / "k.yaml", "a: \"b\" \\ # 'é' 😀 {x}"
    path.write_bytes(text.encode(encoding))
    new = replace(entry, backend="null", reason=reason, seen=frozenset(["12345678"]))
    assert len(add_to_file(path, [(new, "2.13.0")])) == 1
    once = path.read_bytes()
    assert (add_to_file(path, [(new, "2.13.0")]), path.read_bytes()) == ([], once)
    lines = iter(once.decode(encoding).splitlines())
    assert all(line in lines for line in text.replace(" []", "").splitlines())
    *_, last = read_files([path])
    assert (last.backend, last.reason, last.seen) == ("null", reason, new.seen)
    assert last.condition == entry.condition


def test_a_file_that_cannot_be_extended_is_left_alone(entry, write):
    path = write("k.yaml", "{format: 1, known: []}")
    with pytest.raises(CannotRun, match="block list"):
        add_to_file(path, [(entry, "2.13.0")])
    assert path.read_text() == "{format: 1, known: []}"
