"""Read the plugin's options. The command line takes precedence over the ini file."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pytest

from gradspec.engine.tasks import PROFILES, Settings
from gradspec.errors import CannotRun, unknown
from gradspec.findings.severity import SEVERITIES, Severity
from gradspec.generate.extras import parse_extras
from gradspec.program.dtypes import parse_dtype
from gradspec.program.modes import Mode
from gradspec.text import folded

T = TypeVar("T")


def words(config: pytest.Config, name: str) -> list[str]:
    given = config.getoption(f"gradspec_{name}") or config.getini(f"gradspec_{name}")
    return [word.strip() for value in given for word in value.split(",") if word.strip()]


def paths(config: pytest.Config) -> list[Path]:
    """Return the files and folders on pytest's command line."""
    given = config.getoption("file_or_dir") or ()
    return [config.invocation_params.dir / text.partition("::")[0] for text in given]


def known_files(config: pytest.Config) -> list[Path]:
    given = config.getoption("gradspec_known")
    if not given:
        return list(config.getini("gradspec_known"))
    return [config.invocation_params.dir / path for path in given]


def report_folder(config: pytest.Config) -> Path | None:
    """Return the report folder, or None if none is named and pytest's cache is off."""
    if given := config.getoption("gradspec_out"):
        return Path(config.invocation_params.dir / given)
    if given := config.getini("gradspec_out"):
        return Path(_ini_folder(config) / given)
    return config.cache.mkdir("gradspec") if hasattr(config, "cache") else None


def settings(config: pytest.Config) -> Settings:
    """Read the settings of the run, or raise `CannotRun`."""

    def value(name: str, read: Callable[[str], T], default: T, expected: str) -> T:
        text = config.getoption(f"gradspec_{name}") or config.getini(f"gradspec_{name}")
        try:
            return read(str(text)) if text else default
        except ValueError:
            raise CannotRun(f"gradspec's {name} must be {expected}, not {text!r}") from None

    profile = value("profile", str.lower, Settings.profile, "")
    if profile not in PROFILES:
        raise CannotRun(unknown("profile", profile, PROFILES))
    return Settings(
        profile,
        value("seed", int, Settings.seed, "a whole number"),
        value("timeout", _seconds, Settings.timeout, "a number of seconds above 0"),
        tuple(map(Mode.parse, words(config, "mode"))),
        tuple(map(parse_dtype, words(config, "dtype"))),
        device=value("device", str, Settings.device, ""),
        python=_interpreter(config),
        extras=parse_extras(words(config, "extras")),
    )


def fail_on(config: pytest.Config) -> Severity:
    """Read the gate, or raise `CannotRun`."""
    given = config.getoption("gradspec_fail_on") or config.getini("gradspec_fail_on") or "low"
    for severity in SEVERITIES:
        if severity == folded(given):
            return severity
    raise CannotRun(f"gradspec's fail_on must be high, medium or low, not {given!r}")


def _ini_folder(config: pytest.Config) -> Path:
    return config.inipath.parent if config.inipath else config.rootpath


def _interpreter(config: pytest.Config) -> str | None:
    given, written = config.getoption("gradspec_python"), config.getini("gradspec_python")
    is_path = len(Path(written).parts) > 1  # A bare name is looked up on PATH.
    return given or (str(_ini_folder(config) / written) if is_path else written) or None


def _seconds(text: str) -> float:
    if not 0 < float(text) <= 1e6:
        raise ValueError(text)
    return float(text)
