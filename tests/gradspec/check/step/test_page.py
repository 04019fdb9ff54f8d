"""The saved page of a step's report, and what a notebook shows of it."""

import errno
import math
import os
import stat
from pathlib import Path

import pytest

from browser import chromium
from gradspec.check.report import CheckFinding, ModeResult
from gradspec.check.step.report import StepReport
from gradspec.check.step.rows import TensorResult

LAYERS = ("embed", "blocks.1.up", "blocks.1.down", "blocks.10.up", "head")
NAMES = [f"{layer}.{part}" for layer in LAYERS for part in ("weight", "bias")]
MANY = [f"model.layers.{n // 8}.linear{n % 8}.weight" for n in range(2000)]
CENTRES = """marks => marks.map(mark => {
    const box = mark.querySelector(":scope > svg > *").getBoundingClientRect();
    return [mark.querySelector("title").textContent.split("\\n")[0],
            [box.x + box.width / 2, box.y + box.height / 2]];
})"""


def row(name, error=1e-7, allowed=1e-5, quantity="gradient", step=1):
    verdict = "right" if error <= allowed else "wrong"
    return TensorResult(name, quantity, step, verdict, error, allowed)


def report_of(tensors=(), layer=None, **fields):
    wrong = [one.name for one in tensors if one.verdict == "wrong"]
    findings = [CheckFinding("gradient", "the cause", name, layer=layer) for name in wrong[-1:]]
    fields = {"findings": findings, "name": "mine", "truth": "plain"} | fields
    return StepReport(framework="torch", seed=0, tensors=list(tensors), **fields)


def wrong_up_to(count, names=NAMES, **fields):
    return report_of([row(x, 0.3 if n < count else 1e-7) for n, x in enumerate(names)], **fields)


@pytest.fixture(scope="module")
def tab():
    with chromium() as browser:
        yield browser.new_page(java_script_enabled=False)


@pytest.fixture
def show(tab, tmp_path):
    """Opens a saved report, which must break no policy and fetch nothing."""
    path, problems = tmp_path / "step.html", []
    listeners = {
        "console": lambda message: problems.append(message.text),
        "request": lambda request: request.url == path.as_uri() or problems.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def show(report, width=1280):
        tab.set_viewport_size({"width": width, "height": 800})
        tab.goto(report.save(path).as_uri())
        return tab

    yield show
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert problems == []


def centres(page):
    return dict(page.locator("figure").first.locator(".point").evaluate_all(CENTRES))


def edges(locator):
    return locator.evaluate(
        "x => [x.getBoundingClientRect().left, x.getBoundingClientRect().right]"
    )


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def test_the_parts_come_in_order_with_the_wrong_kind_first(show):
    tensors = [
        row("loss", quantity="loss"),
        *map(row, NAMES),
        *(row(name, quantity="update") for name in NAMES),
        row("head.bias", 0.5, quantity="update", step=2),
        row("head.bias", quantity="weights"),
        row("norm.running_mean", quantity="buffer"),
    ]
    results = [ModeResult("in float32", "pass", detectable=2e-5), ModeResult("as written", "fail")]
    page = show(report_of(tensors, results=results, gaps=["a gap"], notes=["a note"]))
    assert page.inner_text("h1") == "Mismatch the cause"
    assert texts(page, "h2") == [
        "Updates in step 2: 1 of 1 wrong",
        "Gradients: 10 of 10 right",
        "Updates: 10 of 10 right",
        "New weights: 1 of 1 right",
        "Buffers: 1 of 1 right",
        *("Runs", "Gaps", "Notes", "Every tensor, in forward order"),
    ]
    assert "Loss: right" in page.inner_text(".loss")
    assert texts(page, "#runs td.number") == ["2.0e-05", "\u2013"]
    assert texts(page, "li") == ["a gap", "a note"]
    assert page.locator("#tables tbody tr").count() == len(tensors) - 1


def test_a_pass_says_what_it_would_catch_and_what_it_missed(show):
    blunt = TensorResult("b", "gradient", 1, "unchecked", 0.1, 2.0)
    page = show(report_of([row("a"), blunt], sharpest={"a": 3e-5}, gaps=["b is hidden"]))
    assert page.inner_text("h1").startswith("Pass right: the gradients; would catch")
    assert page.inner_text(".warning a") == "1 gap"
    assert page.inner_text("h2") == "Gradients: 1 of 2 right, 1 unchecked"
    assert texts(page, "#row-1-0 td") == ["1.0e-07", "1.0e-05", "3.0e-05", "right"]
    assert not page.locator(".fault, .wrong").count()


def test_an_undecided_report_shows_its_reason_and_traceback(show):
    traceback = 'Traceback:\n  File "<cell>", line 1\n    ^^^\nValueError: no\n'
    page = show(report_of(reason="rank 1 raised ValueError", traceback=traceback))
    assert page.inner_text("h1") == "Undecided rank 1 raised ValueError"
    assert page.text_content("pre") == traceback
    assert not page.locator("figure, table").count()


def test_errors_lie_on_a_log_scale_with_places_for_zero_inf_and_nan(show):
    errors = [0, 5e-324, 1e-7, 1e-5, 1e-3, 1e-1, 1e308, math.inf, math.nan]
    page = show(report_of([row(f"w{n}", error) for n, error in enumerate(errors)]))
    found = centres(page)
    xs, ys = zip(*(found[f"w{n}"] for n in range(len(errors))), strict=True)
    assert list(xs) == sorted(set(xs))
    assert list(ys[:-1]) == sorted(set(ys[:-1]), reverse=True)
    assert ys[-1] == ys[-2]
    assert ys[2] - ys[3] == pytest.approx(ys[4] - ys[5], abs=0.3)
    assert ys[2] - ys[3] > 10
    limit = page.locator(".limit").evaluate("x => x.getBoundingClientRect().y")
    assert limit == pytest.approx(ys[3], abs=0.3)
    box = page.locator(".plot").evaluate("x => x.getBoundingClientRect().toJSON()")
    assert box["top"] < ys[-1] < ys[0] < box["bottom"]
    assert texts(page, ".ticks text")[-3:] == ["\u22651e9", "0", "inf, NaN"]


@pytest.mark.parametrize("allowed", [0, 5e-324, 1e308, math.inf, math.nan])
def test_any_limit_can_be_drawn(show, allowed):
    """Chromium reports a coordinate that is not a number, and `show` sees that."""
    assert list(centres(show(report_of([row("w", 0, allowed)])))) == ["w"]


def test_a_wrong_tensor_has_its_own_shape_a_title_and_a_link(show):
    page = show(wrong_up_to(1))
    assert page.locator(".point.wrong > svg > path").count() == 1
    assert page.locator(".point.right > svg > circle").count() == len(NAMES) - 1
    title = "embed.weight\nerror 3.0e-01, allowed 1.0e-05\nWRONG"
    assert texts(page, ".point.wrong title") == [title]
    page.mouse.click(*centres(page)["embed.weight"])
    page.wait_for_url("**#row-1-0")
    assert texts(page, "tr:target > *") == ["embed.weight", "3.0e-01", "1.0e-05", "WRONG"]


@pytest.mark.parametrize(
    ("layer", "wrong", "span", "label"),
    [
        ("blocks.1", 6, (2, 6), "blocks.1"),
        ("head.bias", 10, (9, 10), "head.bias"),
        ("blocks.1.act", 4, (4, 4), "blocks.1.act"),
        ("drop", 2, (2, 2), "drop"),
        ("blocks.1.act", 10, (2, 6), "blocks.1.act, somewhere in blocks.1"),
    ],
)
def test_the_layer_at_fault_is_marked(show, layer, wrong, span, label):
    page = show(wrong_up_to(wrong, layer=layer))
    left, right = edges(page.locator(".plot"))
    expected = [left + (right - left) * n / len(NAMES) for n in span]
    assert edges(page.locator("g.fault")) == pytest.approx(expected, abs=1)
    assert page.inner_text("div.fault") == f"At fault: {label}"
    start, end = edges(page.locator("div.fault b"))
    assert left <= start < sum(expected) / 2 < end <= right


@pytest.mark.parametrize("layer", [None, "drop"])
def test_no_place_is_marked_where_none_is_known(show, layer):
    assert not show(wrong_up_to(len(NAMES), layer=layer)).locator(".fault").count()


def test_the_axis_names_the_modules_under_their_tensors(show):
    page = show(wrong_up_to(0))
    found = centres(page)
    start, end = edges(page.locator('.on-wide [title="blocks.1"]'))
    assert [name for name in NAMES if start < found[name][0] < end] == NAMES[2:6]


def test_one_wrong_tensor_among_thousands_is_found_on_a_phone(show):
    tensors = [row(name, 0.3 if n == 1203 else 1e-7) for n, name in enumerate(MANY)]
    page = show(report_of(tensors), width=360)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    found = centres(page)
    assert sorted(found, key=found.get) == MANY
    on_top = "([x, y]) => document.elementFromPoint(x, y).closest('a').textContent"
    assert page.evaluate(on_top, found[MANY[1203]]).startswith(MANY[1203])
    close_up = page.locator("figure").nth(1)
    assert close_up.locator(".point").count() < 30
    assert texts(close_up, ".point.wrong title")[0].startswith(MANY[1203])
    for axis in (".on-narrow", ".on-wide"):
        assert "layers.150" in close_up.locator(axis).text_content()


def test_the_page_follows_the_dark_setting(show):
    page, seen = show(wrong_up_to(1)), set()
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        seen.add(page.locator("body").evaluate("x => getComputedStyle(x).backgroundColor"))
        seen.add(page.locator(".point.wrong path").evaluate("x => getComputedStyle(x).stroke"))
    assert len(seen) == 4


def test_users_text_stays_text_and_fits_a_phone(show):
    text = "</title></svg></pre>\"'><img src=x>{{ 1 }}&amp;\ud800\x00\x1b\u202e" + "W" * 200
    escaped = text.encode("unicode_escape").decode()
    tensors = [TensorResult(f"{text}.w", "gradient", 1, "wrong", 1, 0, text), row(""), row("..")]
    report = report_of(
        tensors,
        name=text,
        truth=text,
        findings=[CheckFinding("gradient", text, text, layer=text, mode=text)],
        results=[ModeResult(text, "undecided", reason=text)],
        gaps=[text],
        notes=[text],
        traceback=text,
    )
    page = show(report, width=360)
    for place in ("head title", "h1", "div.fault", ".point.wrong", "#runs", "#tables", "li", "pre"):
        assert escaped in page.locator(place).first.text_content(), place
    assert page.locator(".on-wide [title]").first.get_attribute("title") in escaped
    assert not page.locator("img").count()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.goto("about:blank")
    page.set_content(report._repr_html_().encode().decode())
    assert page.text_content("pre").strip() == escaped
    assert not page.locator("img").count()


def test_a_notebook_gets_one_small_element_that_styles_nothing_else(tab):
    tensors = [row(name, 0.3 if n == 1203 else 1e-7) for n, name in enumerate(MANY)]
    fragment = report_of(tensors, layer="model.layers.150", gaps=["a gap"])._repr_html_()
    assert len(fragment) < 100_000
    tab.goto("about:blank")
    tab.set_content(fragment)
    assert tab.locator("body > *").count() == 1
    assert not tab.locator("style, link, script, [id], a").count()
    assert texts(tab, ".point.wrong title")[0].startswith(MANY[1203])
    for words in ("Mismatch the cause", "At fault: model.layers.150", "Gap: a gap"):
        assert words in tab.inner_text("body")


def test_save_expands_the_home_folder_and_makes_missing_ones(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    path = wrong_up_to(1).save("~/new/folder/step.html")
    assert path == tmp_path / "new/folder/step.html"
    assert path.read_text("utf-8").startswith("<!DOCTYPE html>")
    (tmp_path / "usual").touch()
    assert path.stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_save_follows_a_link_and_keeps_the_permissions(tmp_path):
    target, link = tmp_path / ("x" * 250), tmp_path / "link.html"
    target.touch(0o600)
    link.symlink_to(target)
    assert wrong_up_to(1).save(link) == link
    assert link.is_symlink()
    assert "the cause" in target.read_text("utf-8")
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


def test_a_full_disk_leaves_the_old_page(tmp_path, monkeypatch):
    path = wrong_up_to(0).save(tmp_path / "step.html")
    before, write = path.read_bytes(), Path.write_bytes

    def write_half(path, content):
        write(path, content[: len(content) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(OSError, match="No space"):
        wrong_up_to(1).save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == before


def test_save_replaces_no_folder_and_no_pipe(tmp_path):
    with pytest.raises(IsADirectoryError):
        report_of().save(tmp_path)
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        report_of(reason="why").save(pipe)
        assert reader.read().endswith(b"</html>\n")
    assert pipe.is_fifo()
