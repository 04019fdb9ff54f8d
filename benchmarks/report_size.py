"""Measure the size and load time of report.html for 20,000 results with 300 findings.

The run is made of copies of a real one. Every line of every reproducer is made unique, and so is
every spec's reason, so that the page saves less by storing repeats once than it usually does.
"""

import itertools
import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from browser import chromium
from gradspec.program.dtypes import FORMATS
from gradspec.program.modes import FEATURES, combinations
from gradspec.report.folder.writing import render_reports
from gradspec.report.reading import parse_run

SAMPLE = Path(__file__).parents[1] / "tests/gradspec/report/format1.json"
MODES = [str(mode) for mode in combinations(FEATURES)]


def large_run(spec_count=625, finding_count=300):
    sample, draw = json.loads(SAMPLE.read_text()), random.Random(0)
    specs = [f"ops/op_{n:03}" for n in range(spec_count)]
    findings = {}
    for n, spec in enumerate(draw.sample(specs, finding_count)):
        model = sample["findings"][n % len(sample["findings"])]
        source = "".join(f"{line}  # {n}\n" for line in model["source"].splitlines())
        findings[spec] = model | {"id": f"{n:06x}", "spec": spec, "source": source}
    passes = [result for result in sample["results"] if result["verdict"] == "pass"]
    results = []
    for spec, mode, dtype in itertools.product(specs, MODES, FORMATS):
        result = draw.choice(passes) | {"spec": spec, "mode": mode, "variant": mode, "dtype": dtype}
        result |= {"cases": draw.randrange(500), "detectable": float(f"{draw.random() / 1e5:.2g}")}
        if spec in findings and mode in findings[spec]["modes"]:
            result |= {"verdict": "fail", "findings": [findings[spec]["id"]]}
        elif draw.random() < 0.1:
            result |= {"verdict": "unsupported", "reason": f"no kernel for {spec} in {dtype}"}
        results.append(result)
    cells = [[mode, dtype] for dtype in FORMATS for mode in MODES]
    backend = sample["backends"][0] | {"modes": MODES, "dtypes": list(FORMATS)}
    backend["selection"] = [{"specs": specs, "cells": cells}]
    parts = {"specs": specs, "results": results, "findings": list(findings.values())}
    return sample | parts | {"backends": [backend]}


def busy_seconds(tools):
    """Return the CPU time of the page's main thread, which does not depend on other load."""
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def seconds_to_use(browser, path):
    """Time each step of a visit, until the next frame is drawn."""
    with browser.new_page() as page:
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        steps = {
            "load": lambda: page.goto(path.as_uri()),
            "search": lambda: page.fill("#search", "op_1"),
            "open a finding": lambda: page.locator(".fault:visible summary").first.press("Enter"),
            "open the map": lambda: page.locator("[data-view=map]").press("Enter"),
        }
        for name, step in steps.items():
            start, busy = time.perf_counter(), busy_seconds(tools)
            step()
            page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            yield name, (time.perf_counter() - start, busy_seconds(tools) - busy)
        assert page.locator("#map output").inner_text().startswith("100 of 625 specs")
        assert page.locator(".fault[open] .graph").count() == 2


def main(folder):
    document = large_run()
    start = time.process_time()
    render_reports(folder, parse_run(document))
    print(f"{len(document['results'])} results, {len(document['findings'])} findings")
    print(f"reading and rendering: {time.process_time() - start:.2f} CPU s")
    for name in ("report.html", "report.md", "junit.xml"):
        print(f"{name}: {(folder / name).stat().st_size / 1e6:.3f} MB")
    with chromium() as browser:
        trials = [dict(seconds_to_use(browser, folder / "report.html")) for _ in range(5)]
    for name in trials[0]:
        wall, busy = map(statistics.median, zip(*(trial[name] for trial in trials), strict=True))
        print(f"{name}: {wall:.2f} s, with {busy:.2f} CPU s on the page's thread (medians of 5)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1] if sys.argv[1:] else temporary).resolve())
