"""report.html in headless Chromium."""

import itertools
import json

import pytest
from playwright.sync_api import expect

import picture
from browser import chromium
from gradspec.report.page import render_page
from gradspec.report.reading import parse_run
from report_size import large_run
from sample_run import SHOWN, change, drop, hostile, sample, with_known
from scoreboard import combined

pytestmark = pytest.mark.slow

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def show(tab, tmp_path):
    """Opens a run's page, which must raise no error and fetch nothing."""
    path, problems = tmp_path / "report.html", []
    listeners = {
        "pageerror": lambda error: problems.append(error),
        "console": lambda message: problems.append(message.text),
        "request": lambda request: request.url == path.as_uri() or problems.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def show(run, fragment=""):
        path.write_text(render_page(parse_run(run) if isinstance(run, dict) else run), "utf-8")
        tab.goto(path.as_uri() + fragment)
        return tab

    yield show
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert problems == []


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def in_view(page):
    return texts(page, "#grid tbody th"), texts(page, ".fault:not([hidden]) > summary code")


def test_the_filters_hold_for_the_map_and_the_findings(show):
    page = show(with_known())
    reversal = "behaviours/custom/gradient_reversal"
    assert in_view(page)[0] == [reversal, "ops/unfold", "ops/prod", "ops/exp", "ops/max"]
    page.fill("#search", "OPS/UN")
    assert in_view(page) == (["ops/unfold"], ["2fdb0b", "d26330"])
    page.fill("#search", "dynamic assertionerror")
    assert in_view(page) == (["ops/unfold"], ["2fdb0b"])
    page.fill("#search", "")
    page.select_option("#verdict", "known")
    assert in_view(page) == (["ops/prod"], ["zero"])
    page.select_option("#verdict", "fail")
    page.select_option("#mode", "recompute")
    assert in_view(page) == ([reversal, "ops/unfold"], ["2fa60c", "d26330"])
    page.select_option("#dtype", "float32")
    assert in_view(page) == ([reversal], ["2fa60c"])
    assert texts(page, "#count, #findings output") == [
        "1 of 5 specs",
        "1 of 3 findings match the filters above.",
    ]


def test_a_cell_leads_to_its_finding_and_the_reproducer_is_copied(show):
    page, finding = show(sample()), sample()["findings"][3]
    assert page.locator(".fault svg").count() == 0
    page.locator("#grid tr", has_text="ops/unfold").locator("td").first.click()
    page.locator("#cell a").first.click()
    view = page.locator(".fault[open]")
    expect(view.locator(".program")).to_have_text("\n".join(finding["program"]))
    assert texts(view, ".elements .wrong .number") == ["[1]", "1", "2", "\u00b12e-06"]
    squares = view.get_by_label("The error over gradient of x").locator("g").all()
    assert [square.get_attribute("class") for square in squares] == ["right", "gross", "right"]
    assert texts(view, ".diverging .op") == ["unfold"]
    view.locator(".copy").click()
    expect(view.locator(".copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == finding["source"]
    # As on a server without HTTPS.
    page.evaluate("""async () => {
        await navigator.clipboard.writeText("");
        navigator.clipboard.writeText = undefined;
    }""")
    view.locator(".copy").click()
    assert page.evaluate("navigator.clipboard.readText()").strip() == finding["source"].strip()


def test_the_keyboard_reaches_everything(show):
    page = show(sample())
    for key in ("/", "o", "p", "s", "/", "Tab", "Tab", "Tab", "Tab", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    assert texts(page, "#cell h3") == ["ops/unfold, static"]
    assert page.locator(":focus").get_attribute("aria-label") == "float32: fail, float64: fail"
    page.keyboard.press("Enter")
    expect(page.locator(".fault[open] .copy")).to_be_visible()
    assert "Exception in unfold" in page.locator("summary:focus").inner_text()
    assert texts(page, "figure:has-text('Forward graph') .diverging .op") == ["unfold"]
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_text("Copied")


def test_graphs_are_layered_and_mark_the_first_op_to_diverge(show):
    document = sample()
    nodes = document["findings"][0]["graph"]["nodes"]
    nodes.append(nodes[-1] | {"name": "y", "op": "add", "reads": [0, 3]})
    nodes.append(nodes[-1] | {"name": "z", "op": "reverse", "reads": [3]})
    page = show(document, "#finding-paddle-2fa60c")
    expect(page.locator(".graph")).to_have_count(2)
    marked = ["reverse", "gets grad t2: \u2713 right", "diverges first"]
    assert texts(page, ".diverging text") == marked
    assert texts(page, ".node.wrong .op") == ["tanh", "input"]
    for graph, direction in zip(page.locator(".graph").all(), (1, -1), strict=True):
        boxes = [box.bounding_box() for box in graph.locator("rect").all()][::direction]
        assert graph.locator(".edge").count() == sum(len(node["reads"]) for node in nodes)
        for node, box in zip(nodes, boxes, strict=True):
            assert all(
                direction * (box["y"] - boxes[n]["y"]) > box["height"] for n in node["reads"]
            )
        for a, b in itertools.combinations(sorted(boxes, key=lambda box: box["x"]), 2):
            assert abs(a["y"] - b["y"]) > a["height"] or a["x"] + a["width"] < b["x"]


def test_every_state_has_its_own_glyph_and_can_be_read_in_light_and_dark(show):
    document = drop(
        change(with_known(), "ops/exp", "eager", verdict="undecided"), "ops/max", "eager"
    )
    drop(change(document, "ops/exp", "static", verdict="unsupported"), "ops/exp", "recompute")
    (group,) = document["backends"][0]["selection"]
    group["specs"].remove("ops/exp")
    page = show(document)
    assert len(set(texts(page, "#grid .mark"))) == 7
    assert page.get_by_label("float32: not run, float64: not run").count() == 1
    contrasts = """() => [document.body, ...document.querySelectorAll("#grid .mark:not(.absent)")]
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


def test_hostile_text_stays_text(show):
    page = show(hostile())
    page.locator("#grid td").first.click()
    page.locator("#cell a").first.click()
    page.evaluate("document.querySelectorAll('details').forEach((view) => (view.open = true))")
    expect(page.locator(".fault > div")).to_have_count(4)
    places = (
        ".warnings li; .score b; #grid tbody th; #cell h3; .message; .program; .source; #run dd"
    )
    for place in [*places.split("; "), "#conventions td", ".graph title", "#known .message"]:
        assert any(SHOWN in text for text in texts(page, place)), place
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
    assert SHOWN in page.title()


def test_a_long_map_is_built_as_it_is_scrolled(show):
    page = show(large_run(spec_count=70, finding_count=5))
    rows = page.locator("#grid tbody tr")
    assert rows.count() == 30
    rows.last.scroll_into_view_if_needed()
    expect(rows).to_have_count(60)
    rows.first.locator("td").first.press("End")
    assert rows.count() == 70
    assert texts(page, "#cell h3") == [f"{texts(page, '#grid tbody th')[-1]}, eager"]


def test_backends_stand_side_by_side(show, browser, tmp_path):
    other = change(
        change(sample(), verdict="pass"), "ops/max", conventions=["first"], detectable=0.02
    )
    other = json.loads(json.dumps(other).replace('"paddle"', '"sound"'))
    page = show(combined({"a": parse_run(other), "b": parse_run(sample())}))
    assert texts(page, "#board .strong") == ["100%", "50%"]
    assert texts(page, "#conventions tbody tr:first-child > *") == ["ops/max", "first", "split"]
    assert page.locator("#grid .fail").count() == 15
    page.select_option("#backend", index=0)
    assert page.locator("#grid .fail").count() == 0
    assert texts(page, "#grid tr:has-text('ops/max') .number") == ["2.0e-2", "2.0e-2"]
    picture.take(browser, tmp_path / "report.html", tmp_path / "board.png")
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")
