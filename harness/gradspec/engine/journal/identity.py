"""Decide whether two commands are the same run. Paths are left out, since machines differ."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from gradspec.engine.events import RunStarted
from gradspec.engine.journal.codec import codec_for
from gradspec.engine.versions import digest, versions
from gradspec.findings.known.entry import Entry
from gradspec.spec.catalogue import defined_ops, is_bundled
from gradspec.spec.loader import Spec
from gradspec.text import first_few

_DIGEST_KEYS = ("spec ", "module ", "known failure ", "the code of ", "the modes and dtypes of ")
"""How the stored keys begin whose values are hashes, which are not worth showing."""


def identity_of(
    started: RunStarted, known: Sequence[Entry], files: Mapping[Path, Sequence[Path]]
) -> dict[str, str]:
    """List everything that decides a run's results. The keys are stored, and shown to the user."""
    settings = started.settings
    options = {
        "--seed": str(settings.seed),
        "--profile": settings.profile,
        "--timeout": str(settings.timeout),
        "--mode": ",".join(sorted(set(map(str, settings.modes)))),
        "--dtype": ",".join(sorted(set(settings.dtypes))),
        "--extras": "" if settings.extras is None else ",".join(settings.extras) or "none",
    }
    flags = {
        "--python": settings.python,
        "--capture": settings.capture,
        "--no-examples": not settings.examples,
        # With one backend, naming it does not change which specs it runs.
        "--backend": started.are_named and len(started.backends) > 1,
    }
    options |= {flag: "given" for flag, is_given in flags.items() if is_given}
    backends = {
        f"backend {target.name}": f"{target.version} on {target.device}".strip()
        for target in started.backends
    }
    # A backend's modes and dtypes can depend on the machine, and they decide each part's tasks.
    abilities = {
        f"the modes and dtypes of {x.name}": ", ".join([*map(str, x.modes(True)), *x.dtypes])
        for x in started.backends
    }
    if judged := sorted((key, sorted(checks)) for key, checks in started.judged.items()):
        options["`judged` in the known failures"] = digest([repr(judged).encode()])
    modules: dict[str, list[bytes]] = {}
    for folder, own in files.items():
        for file in (file for file in own if file.suffix == ".py"):
            name = file.relative_to(folder).parts[0].removesuffix(".py")
            modules.setdefault(f"module {name}", []).append(file.read_bytes())
    return {
        **{option: value for option, value in options.items() if value},
        **backends,
        **{name: digest([text.encode()]) for name, text in abilities.items()},
        **versions(),
        **{f"spec {spec.id}": _spec_digest(spec) for spec in started.specs},
        **{name: digest(contents) for name, contents in modules.items()},
        **{f"known failure {n} ({x.id})": _entry_digest(x) for n, x in enumerate(known, 1)},
    }


def _spec_digest(spec: Spec) -> str:
    """Hash a spec's text and whether it is bundled, since a bundled op is drawn at more sizes."""
    called = (f"{op.identity} {op.spec.body.kernels}" for op in defined_ops([spec]))
    text = "\n".join([str(is_bundled(spec)), *spec.document.lines, *called])
    return digest([text.encode(errors="replace")])


def _entry_digest(entry: Entry) -> str:
    return digest([json.dumps(codec_for(Entry).dump(entry) | {"place": None}).encode()])


def differences(
    one: Mapping[str, str], other: Mapping[str, str], where: tuple[str, str]
) -> list[str]:
    """Describe how two identities differ. `where` labels each side, as in "in the journal"."""
    lines, by_kind = [], dict[str, list[str]]()
    for key in (key for key in {**one, **other} if one.get(key) != other.get(key)):
        if not key.startswith(_DIGEST_KEYS):
            values = (side.get(key, "not given") for side in (one, other))
            sides = (f"{value} {place}" for value, place in zip(values, where, strict=True))
            lines.append(f"{key}: {', '.join(sides)}")
        elif key in one and key in other:
            by_kind.setdefault("other content", []).append(key)
        else:
            by_kind.setdefault(f"only {where[key in other]}", []).append(key)
    return lines + [f"{what}: {first_few(keys, 5)}" for what, keys in by_kind.items()]
