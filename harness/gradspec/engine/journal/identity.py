"""What makes two commands the same run. It holds no path, since machines differ in those."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from gradspec.engine.events import RunStarted
from gradspec.engine.journal.codec import codec_for
from gradspec.engine.versions import digest, versions
from gradspec.findings.known.entry import Entry
from gradspec.spec.catalogue import is_bundled
from gradspec.spec.loader import Spec
from gradspec.text import first_few

_DIGESTS = ("spec ", "module ", "known failure ", "the code of ", "the modes and dtypes of ")


def identity_of(
    started: RunStarted, known: Sequence[Entry], files: Mapping[Path, Sequence[Path]]
) -> dict[str, str]:
    """Each key is a phrase for the user."""
    settings = started.settings
    options = {
        "--seed": str(settings.seed),
        "--profile": settings.profile,
        "--timeout": str(settings.timeout),
        "--mode": ",".join(sorted(set(map(str, settings.modes)))),
        "--dtype": ",".join(sorted(set(settings.dtypes))),
        "--python": "given" * bool(settings.python),
        "--capture": "given" * settings.capture,
        "--no-examples": "given" * (not settings.examples),
    }
    backends = {
        f"backend {target.name}": f"{target.version} on {target.device}".strip()
        for target in started.backends
    }
    # They can depend on the machine, and decide which part gets which task.
    abilities = {
        f"the modes and dtypes of {x.name}": ", ".join([*map(str, x.modes(True)), *x.dtypes])
        for x in started.backends
    }
    # Unnamed, each backend gets only its own specs. That is all of them if there is one.
    options["--backend"] = "given" * (started.are_named and len(backends) > 1)
    judged = sorted((key, sorted(checks)) for key, checks in started.judged.items())
    options["`judged` in the known failures"] = digest([repr(judged).encode()]) * bool(judged)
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
    """A bundled op is drawn at more sizes than a copy of its file."""
    text = "\n".join([str(is_bundled(spec)), *spec.document.lines])
    return digest([text.encode(errors="replace")])


def _entry_digest(entry: Entry) -> str:
    return digest([json.dumps(codec_for(Entry).dump(entry) | {"place": None}).encode()])


def differences(
    one: Mapping[str, str], other: Mapping[str, str], where: tuple[str, str]
) -> list[str]:
    """`where` says where each is from, as in "in the journal"."""
    lines, alike = [], dict[str, list[str]]()
    for key in (key for key in {**one, **other} if one.get(key) != other.get(key)):
        if not key.startswith(_DIGESTS):
            values = (side.get(key, "not given") for side in (one, other))
            sides = (f"{value} {place}" for value, place in zip(values, where, strict=True))
            lines.append(f"{key}: {', '.join(sides)}")
        elif key in one and key in other:
            alike.setdefault("other content", []).append(key)
        else:
            alike.setdefault(f"only {where[key in other]}", []).append(key)
    return lines + [f"{what}: {first_few(keys, 5)}" for what, keys in alike.items()]
