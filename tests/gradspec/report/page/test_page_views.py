"""The filters, the address, the map and the score of report.html."""

import shlex

import pytest
from playwright.sync_api import expect

import picture
from gradspec.report.reading import parse_run
from page_helpers import (
    LAPTOP,
    NAN_IN_PROD,
    PHONE,
    RAISES,
    REVERSAL,
    WRONG_UNFOLD,
    board,
    cell,
    clipboard,
    finding,
    listed,
    texts,
)
from report_size import large_run
from sample_run import cells, change, drop, sample, with_known

pytestmark = pytest.mark.slow


def rows(page):
    return [" ".join(texts(name, "a, span")) for name in page.locator("#grid tbody th").all()]


def view_of(page):
    """Return all that the reader sees of the state: the controls, the text and what is open."""
    return page.evaluate("""() => [
        [...document.querySelectorAll("#filters :is(input, select)")].map((x) => x.value),
        [...document.querySelectorAll("section:not([hidden]) :is(h2, .fault > summary, #grid)")]
            .map((x) => [x.textContent, x.parentElement.open]),
    ]""")


def test_the_backend_and_the_mode_select_findings(show):
    page = show(board())
    assert len(listed(page)) == 5
    page.select_option("#backend", "other")
    assert texts(page, ".where") == ["other \u00b7 eager, static and 1 more"]
    page.select_option("#mode", "static")  # No static cell of this backend failed.
    assert listed(page) == [NAN_IN_PROD]
    page.select_option("#backend", "paddle")
    assert listed(page) == [NAN_IN_PROD, RAISES]
    assert texts(page, "#causes output") == [
        "2 of 4 findings of paddle in 2 causes, most severe first"
    ]


def test_the_filters_hold_for_the_map_and_the_findings(show):
    document = with_known()
    cells(document, "ops/unfold", "static")[1].update(verdict="pass", findings=[])
    reversal = "behaviours/custom/gradient_reversal"
    expected = {
        "": (
            [reversal, "ops/unfold", "ops/prod", "ops/exp", "ops/max"],
            [WRONG_UNFOLD, REVERSAL, RAISES],
        ),
        "search=OPS/UN": (["ops/unfold"], [WRONG_UNFOLD, RAISES]),
        "search=dynamic+assertionerror": (["ops/unfold"], [RAISES]),
        "severity=medium": (["ops/unfold"], [RAISES]),
        "verdict=fail&mode=recompute": ([reversal, "ops/unfold"], [WRONG_UNFOLD, REVERSAL]),
        "mode=static&dtype=float64&verdict=fail": ([], []),
        "dtype=float64&search=unfold": (["ops/unfold"], [WRONG_UNFOLD]),
        "verdict=known&search=prod": (["ops/prod"], []),
    }
    page = show(document)
    for address, (specs, ids) in expected.items():
        page.goto(f"{page.url.partition('#')[0]}#view=map&{address}")
        expect(page.locator("#grid tbody th")).to_have_text(specs)
        page.click("[data-view=causes]")
        assert listed(page) == ids


def test_the_search_finds_a_backend_with_an_op_and_a_reason(show):
    page = show(board())
    page.fill("#search", "other prod")
    assert (listed(page), texts(page, ".where")[0].split()[0]) == ([NAN_IN_PROD], "other")
    page.fill("#search", "double backward")
    assert texts(page, "#hints li") == ["other, 2 cells: It cannot compile a double backward."]
    page.click("#hints li a")
    assert rows(page) == ["ops/exp"]
    assert texts(page, "#grid .mark:not(.unmatched)") == ["\u2013"] * 2
    page.click("text=Clear filters")
    page.fill("#search", "paddle unfold")
    assert rows(page) == ["ops/unfold paddle"]


def test_a_reload_shows_the_same_view(show):
    page = show(board(), f"#finding-paddle-{REVERSAL}")
    expect(page.locator(".fault[open] > summary")).to_be_in_viewport()
    page.fill("#search", "a + b&c=%")
    page.wait_for_url(lambda url: url.endswith("#search=a+%2B+b%26c%3D%25"))
    page.fill("#search", "unfold")
    page.select_option("#backend", "paddle")
    for id in (WRONG_UNFOLD, RAISES, WRONG_UNFOLD):
        page.click(f"summary:has-text('{id}')")
    page.wait_for_url(lambda url: url.endswith(f"paddle&open=finding-paddle-{RAISES}"))
    before = view_of(page)
    page.reload()
    assert view_of(page) == before
    assert texts(page, ".fault[open] > summary code") == [RAISES]
    page.click("[data-view=map]")
    page.select_option("#dtype", "float64")
    cell(page, "ops/unfold", "static").click()
    before = view_of(page)
    page.reload()
    assert view_of(page) == before
    assert texts(page, "#cell h3") == ["paddle: ops/unfold, static"]


def test_an_address_from_another_run_keeps_only_what_this_one_has(show):
    page = show(sample(), "#view=__proto__&backend=jax&mode=static&open=x&cell=y&spec=z&cause=%")
    assert (page.url.partition("#")[2], listed(page)) == ("mode=static", [NAN_IN_PROD, RAISES])


def test_the_controls_the_map_and_the_panel_agree_after_back_and_a_change_of_backend(show):
    page = show(board(), "#map")

    def shown():
        name = texts(page, "#grid thead .name")[0].split()[0]
        assert (page.input_value("#backend"), texts(page, "#cell h3")) == (
            name,
            [f"{name}: ops/unfold, eager"],
        )
        marks = texts(page, "#grid [aria-selected] .mark")
        assert texts(page, "#cell h4 .mark") == marks
        return name, marks

    page.select_option("#backend", "paddle")
    cell(page, "ops/unfold", "eager").click()
    failing, passing = ("paddle", ["\u2715"] * 2), ("sound", ["\u2713"] * 2)
    assert shown() == failing
    page.select_option("#backend", "sound")
    assert shown() == passing
    page.goto("about:blank")
    page.go_back()
    assert shown() == passing
    page.go_back()
    expect(page.locator("#backend")).to_have_value("paddle")
    assert shown() == failing
    page.locator(".found a").first.click()
    assert texts(page, ".fault[open] > summary code") == [WRONG_UNFOLD]
    page.go_back()
    expect(page.locator("#cell")).to_be_visible()
    assert shown() == failing
    page.fill("#search", "exp")
    assert (texts(page, "#cell h3"), "cell" in page.url.partition("#")[2]) == ([], False)


def test_one_view_has_an_op_in_all_backends_with_its_conventions(show):
    page = show(board(), "#backend=paddle&search=max")
    page.click("#hints a:text-is('ops/max')")
    assert rows(page) == ["ops/max paddle", "ops/max other", "ops/max sound"]
    conventions = "Conventions: paddle split \u00b7 other first \u00b7 sound split"
    assert texts(page, "#grid .conventions") == [conventions]
    page.click("[data-view=conventions]")
    assert texts(page, "#conventions tbody tr > *") == ["ops/max", "split", "first", "split"]
    page = show(board(), "#view=map&spec=ops/prod")
    titles = [text.split()[0] for text in texts(page, "#cell :is(h4, a, .note)")]
    assert titles == ["paddle", "NaN", "other", "NaN", "sound", "No"]


def test_a_finding_belongs_to_the_op_that_it_blames_and_not_to_each_op_that_it_uses(show):
    document = sample()
    finding(document, REVERSAL)["ops"] = ["exp"]
    finding(document, NAN_IN_PROD)["subject"] = "exp"
    assert listed(show(document, "#spec=ops/exp")) == [NAN_IN_PROD]


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_chosen_cell_is_in_view_with_its_panel_and_its_names(show, size):
    page = show(large_run(spec_count=40, finding_count=2), "#map", size)
    chosen = page.locator("#grid tbody tr").nth(25).locator("td.marks").last
    chosen.tap()
    name, mode = chosen.locator("xpath=../th"), page.locator("#grid th.marks").last
    is_on_top = """(node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    for _ in ("chosen", "reloaded"):
        for part in (chosen, name, mode, page.locator("#cell"), page.locator("#cell h3")):
            expect(part).to_be_in_viewport(ratio=0.95)
            assert part.evaluate(is_on_top)
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        page.reload()


def test_a_cell_without_a_verdict_has_its_reason_and_the_command_that_runs_it(show):
    document = drop(drop(sample(), mode="recompute"), "ops/max") | {"seed": 7}
    change(
        drop(document, "ops/exp", "static"),
        "ops/exp",
        "eager",
        verdict="unsupported",
        reason="No exp.",
    )
    document["errors"] = [{"spec": "ops/max", "backend": "paddle", "message": "It broke."}]
    (backend,) = document["backends"]
    backend["modes"].remove("recompute")
    backend["selection"][0]["specs"].remove("ops/exp")
    backend["selection"].append(
        {"specs": ["ops/exp"], "cells": [["eager", "float32"], ["eager", "float64"]]}
    )
    reasons = {
        ("ops/exp", "eager"): "No exp.",
        ("ops/exp", "static"): "A quick run of many ops samples the modes and dtypes. "
        "With seed 7, it chose these for this spec: eager in float32; eager in float64.",
        (
            "ops/exp",
            "recompute",
        ): "paddle has no mode recompute. Its modes in this run: eager, static.",
        (
            "ops/prod",
            "recompute",
        ): "paddle has no mode recompute. Its modes in this run: eager, static.",
        ("ops/max", "eager"): "Could not run ops/max on paddle: It broke.",
    }
    page = show(document, "#map")
    for (spec, mode), reason in reasons.items():
        cell(page, spec, mode).click()
        assert texts(page, ".reason") == [reason] * 2
        options = f"--select {spec} --mode {mode} --dtype float64 --seed 7 --out reports/cell"
        assert texts(page, ".command:visible")[1] == f"gradspec run --backend paddle {options}"


def test_a_command_is_quoted_and_names_what_the_reader_must_fill_in(show):
    document = sample() | {"profile": "deep", "complete": False}
    document["specs"].append(spec := "it's $(mine)")
    document["backends"][0] |= {"by_name": False, "other_python": True, "device": "cuda:1"}
    document["backends"][0]["selection"][0]["specs"].append(spec)
    page = show(document, "#view=map&search=mine&dtype=float32")
    page.locator("td.marks").first.click()
    page.click("text=Copy command")
    expect(page.locator("#cell .copy")).to_have_text("Copied")
    backend = "--backend MODULE:ATTR --python INTERPRETER --device cuda:1"
    rest = "--mode eager --dtype float32 --profile deep --out reports/cell"
    expected = f"gradspec run SPECS {backend} --select {shlex.quote(spec)} {rest}"
    assert shlex.split(clipboard(page)) == shlex.split(expected)
    assert all(blank in texts(page, "#cell .note")[0] for blank in ("SPECS", "ATTR", "INTERPRETER"))
    assert texts(page, ".reason") == ["The run was interrupted before this cell had a result."]


def with_further_faults():
    """Return a run in which one cell fails only at second order, and one only in forward mode."""
    document = with_known()
    finding(document, RAISES).update(traits=["second order"], derivative="reverse over reverse")
    for mode, id, kind in (
        ("static", RAISES, "reverse over reverse"),
        ("recompute", WRONG_UNFOLD, "forward"),
    ):
        kinds = {"derivatives": ["reverse", kind], "wrong_derivatives": [kind]}
        change(document, "ops/unfold", mode, verdict="fail", findings=[id], **kinds)
    return document


def test_a_cell_shows_that_first_order_is_right_and_second_order_fails(show):
    page = show(with_further_faults(), "#view=map&dtype=float32&search=unfold")
    assert texts(page, "#grid .mark") == ["\u2715", "2", "F"]
    cell(page, "ops/unfold", "static").click()
    assert [text[2:] for text in texts(page, ".kinds p")][:3] == [
        "first order: pass",
        "forward mode: not judged",
        "second order: fail",
    ]
    page.select_option("#derivative", "first order")
    assert texts(page, "#grid .mark") == ["\u2715", "\u2713", "\u2713"]
    page.select_option("#derivative", "second order")
    page.click("[data-view=causes]")
    assert listed(page) == [RAISES]


def test_every_count_links_to_what_it_counts(show):
    page = show(board())
    assert texts(page, "#board thead .number")[5:8] == ["correctness", "coverage", "first order"]
    assert texts(page, "#board .correctness") == ["50%", "85.7%", "100%"]
    assert texts(page, "#board .coverage") == ["100%", "93.3%", "100%"]
    # Follow the links in the page, since there are many.
    pairs = page.evaluate("""() => [...document.querySelectorAll("td.number a:not([title])")]
        .map((link) => {
            link.click();
            const shown = "section:not([hidden]) :is(.fault, #grid .mark:not(.unmatched))";
            return [Number(link.textContent), document.querySelectorAll(shown).length];
        })""")
    assert len(pairs) > 40
    assert [count for count, _ in pairs] == [shown for _, shown in pairs]


def test_the_keyboard_reaches_everything(show):
    page = show(sample(), "#map")
    for key in ("/", "o", "p", "s", "/", *["Tab"] * 6, "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    assert texts(page, "#cell h3") == ["paddle: ops/unfold, static"]
    page.keyboard.press("Escape")
    assert texts(page, "#cell h3") == []
    assert page.locator(":focus").get_attribute("aria-label") == "float32: fail, float64: fail"
    for key in ("Enter", "Enter"):
        page.keyboard.press(key)
    assert "Exception in unfold" in page.locator("summary:focus").inner_text()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_text("Copied")


def test_every_state_has_its_own_glyph_and_can_be_read_in_light_and_dark(show):
    document = drop(
        change(with_further_faults(), "ops/exp", "eager", verdict="undecided"), "ops/max", "eager"
    )
    drop(change(document, "ops/exp", "static", verdict="unsupported"), "ops/exp", "recompute")
    (group,) = document["backends"][0]["selection"]
    group["specs"].remove("ops/exp")
    page = show(document, "#map")
    assert len(set(texts(page, "#grid .mark"))) == 9
    assert page.get_by_label("float32: not run, float64: not run").count() == 1
    cell(page, "ops/unfold", "static").click()
    contrasts = """() => [document.body, ...document.querySelectorAll(
            "#grid .mark:not(.absent), .severity, header")]
        .map((node) => ["color", "backgroundColor"].map((part) => getComputedStyle(node)[part]))"""
    papers = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        pairs = [list(map(luminance, pair)) for pair in page.evaluate(contrasts)]
        assert all((max(pair) + 0.05) / (min(pair) + 0.05) >= 4.5 for pair in pairs)
        papers.append(pairs[0][1])
    assert papers[0] < 0.1 < 0.9 < papers[1]


def luminance(colour):
    """As WCAG 2 defines it."""
    parts = (int(part) / 255 for part in colour[4:-1].split(","))
    linear = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts)
    return sum(weight * x for weight, x in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_a_long_map_is_built_as_it_is_scrolled(show):
    page = show(large_run(spec_count=70, finding_count=5), "#map")
    built = page.locator("#grid tbody tr")
    assert built.count() == 30
    built.last.scroll_into_view_if_needed()
    expect(built).to_have_count(60)
    built.first.locator("td").first.press("End")
    assert built.count() == 70
    assert texts(page, "#cell h3") == [f"paddle: {texts(page, '#grid tbody th')[-1]}, eager"]


def test_the_map_has_the_detectable_error_of_each_dtype(show):
    page = show(change(sample(), "ops/max", detectable=0.02), "#view=map&search=ops/max")
    assert texts(page, "#grid td.number") == ["2.0e-2", "2.0e-2"]


def test_a_run_without_results_opens_in_every_view(show):
    empty = {"backends": [], "specs": [], "results": [], "findings": []}
    page = show(parse_run(sample() | empty))
    for tab in page.locator("nav a").all():
        tab.click()
    assert [text.split()[0] for text in texts(page, "output") if text] == ["0"] * 3


def test_a_picture_is_taken(show, browser, tmp_path):
    show(board())
    picture.take(browser, tmp_path / "report.html", tmp_path / "board.png")
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")
