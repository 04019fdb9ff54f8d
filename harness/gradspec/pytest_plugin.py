"""The pytest plugin. Every pytest run loads this file, so it imports the engine only when needed.

It must load in any version of pytest and pluggy: a project may install gradspec only for `check`.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import pytest

from gradspec.backends.registry import BUNDLED

_SUFFIXES = (".gradspec.yaml", ".gradspec.yml")
_IS_SUPPORTED = hasattr(pytest, "version_tuple")  # This attribute is new in pytest 7.0.
_REPORTER = "gradspec-reporter"
_LISTS = {
    "backend": f"Backends: reference, {', '.join(BUNDLED)}, an entry point or module:attr.",
    "mode": "Modes, such as eager or static+recompute. Default: all that the backend has.",
    "dtype": "Dtypes, such as float32.",
    "extras": "Run only these further ways to differentiate or call, or all, or none.",
    "select": "Also collect the bundled specs whose id matches, as in 'ops/*pool*'.",
    "known": "Known-failure files, whose entries are strict xfails.",
}
_VALUES = {
    "profile": "How much to search: quick, standard or deep.",
    "seed": "Determines every generated case.",
    "timeout": "The time limit for one case in seconds, including compilation.",
    "device": "Where the backends compute, as in cuda or cuda:1. Default: cpu.",
    "python": "The interpreter of another environment, in which the backends run.",
    "fail_on": "The lowest severity of a finding that fails: high, medium or low (the default).",
    "out": "The folder for the reports. Default: one in pytest's cache.",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("gradspec", "gradient conformance")
    group.addoption("--gradspec", action="store_true", help="Also collect all the bundled specs.")
    for name, text in _LISTS.items():
        group.addoption(f"--gradspec-{name}", action="append", metavar=name.upper(), help=text)
        kind: Any = "paths" if name == "known" and _IS_SUPPORTED else "args"
        parser.addini(f"gradspec_{name}", text, kind)
    for name, text in _VALUES.items():
        group.addoption(f"--gradspec-{name.replace('_', '-')}", metavar=name.upper(), help=text)
        parser.addini(f"gradspec_{name}", text)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "gradspec: checks one spec on one backend in one mode")
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(_Reporter(config), _REPORTER)


def _collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.lower().endswith(_SUFFIXES):
        return None
    from gradspec.testing.nodes import SpecCollector

    return SpecCollector.from_parent(parent, path=file_path)


def _refuse_file(path: object) -> None:
    if str(path).lower().endswith(_SUFFIXES):
        raise _too_old()


def _too_old() -> Exception:
    return pytest.UsageError(f"gradspec's specs need pytest 7.0 or later, not {pytest.__version__}")


# pytest refuses to start if a hook has an argument that it does not know.
pytest_collect_file = _collect_file if _IS_SUPPORTED else _refuse_file


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(session: pytest.Session, items: list[pytest.Item]) -> None:
    config = session.config
    asked = config.getoption("gradspec") or config.getoption("gradspec_select")
    # The ini file's selection applies only when no file or test is named.
    is_whole = not config.getoption("file_or_dir")
    wants_bundled = asked or (is_whole and config.getini("gradspec_select"))
    has_specs = any(item.get_closest_marker("gradspec") for item in items)
    # After an error in collecting, or with --lf, files may have been left out.
    is_all = not (session.testsfailed or config.getoption("lf", False))
    if not (wants_bundled or has_specs or (is_all and _expects_specs(config, is_whole))):
        return
    if not _IS_SUPPORTED:
        raise _too_old()
    from gradspec.testing.nodes import Bundled, NoSpecs, group_by_backend

    if wants_bundled or not has_specs:
        kind = Bundled if wants_bundled else NoSpecs
        items += session.genitems(kind.from_parent(session, name="gradspec", nodeid="gradspec"))
    group_by_backend(items)


def _expects_specs(config: pytest.Config, is_whole: bool) -> bool:
    """Whether collecting no spec is an error. Options in the ini file count only for whole runs."""
    typed = {str(word).partition("=")[0] for word in config.invocation_params.args}
    if any(f"--gradspec-{name}" in typed for name in _LISTS):
        return True
    has_backend = config.getoption("gradspec_backend") or config.getini("gradspec_backend")
    is_narrowed = any(config.getoption(name, None) for name in ("ignore", "ignore_glob"))
    is_at_root = config.invocation_params.dir == config.rootpath
    return bool(has_backend) and is_whole and is_at_root and not is_narrowed


@pytest.hookimpl(hookwrapper=True)  # `wrapper=True` needs pluggy 1.1.
def pytest_runtest_makereport(item: pytest.Item) -> Any:
    result = yield
    # As bytes, this travels with the report from a worker of pytest-xdist.
    if outcome := item.__dict__.pop("gradspec_outcome", None):
        result.get_result().gradspec_outcome = outcome


class _Reporter:
    """Collects the items' outcomes in pytest's main process, and writes the reports."""

    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        self.outcomes: set[bytes] = set()
        self.lines: list[tuple[str, bool]] = []

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.outcomes.update(filter(None, [report.__dict__.pop("gradspec_outcome", None)]))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.outcomes:
            from gradspec.testing.reports import write

            self.lines = write(session, self.outcomes)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self.lines:
            terminalreporter.section("gradspec")
        for line, is_error in self.lines:
            terminalreporter.write_line(line, red=is_error, bold=is_error)
