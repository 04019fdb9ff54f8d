"""A real run of Paddle in format 1, and functions that vary it. Never regenerate the file."""

import json
from pathlib import Path

from gradspec.cli import cli

NASTY = (
    "</script><img src=x onerror=alert(1)><!-- ]]> &amp; \"'| [a](b) *c* ``` {{ 7*7 }} @me "
    "../../up \x1b[31m\x00\u202e\ud800\n# d"
)
SHOWN = NASTY.partition("\x1b")[0]
_NOT_FREE = {"verdict", "picture", "observed", "right", "band", "state"}


def sample():
    return json.loads((Path(__file__).parent / "gradspec/report/format1.json").read_text())


def entry(**more):
    own = {"id": "zero", "backend": "paddle", "place": "k.yaml:3:5", "reason": "It divides by x."}
    own |= {"ops": ["prod"], "spec": None, "kind": "nan", "site": "backward", "traits": ["zero"]}
    return own | {"modes": ["eager"], "program": ["out = prod(x)"], "state": "live"} | more


def cells(document, spec=None, mode=None):
    return [
        r for r in document["results"] if spec in (None, r["spec"]) and mode in (None, r["mode"])
    ]


def change(document, spec=None, mode=None, **fields):
    """Update the matching results, and drop the findings that no result names any more."""
    for result in cells(document, spec, mode):
        result |= {"findings": [], **fields}
    named = {id for result in document["results"] for id in result.get("findings", ())}
    document["findings"] = [finding for finding in document["findings"] if finding["id"] in named]
    return document


def drop(document, spec=None, mode=None):
    gone = cells(change(document, spec, mode), spec, mode)
    document["results"] = [result for result in document["results"] if result not in gone]
    return document


def with_known():
    document = change(sample(), "ops/prod", verdict="known", known=["zero"], reason="It divides.")
    return document | {"known": [entry()]}


def hostile():
    """Return a run in which every piece of free text ends in `NASTY`."""

    def with_suffix(value):
        if isinstance(value, dict):
            return {key: x if key in _NOT_FREE else with_suffix(x) for key, x in value.items()}
        if isinstance(value, list):
            return list(map(with_suffix, value))
        return value + NASTY if isinstance(value, str) else value

    document = change(with_known(), "ops/exp", "static", verdict="unsupported", reason="no")
    return with_suffix(document | {"errors": [{"spec": "a", "backend": "paddle", "message": "b"}]})


def saved(folder, document):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "results.json").write_text(json.dumps(document))
    return folder


def command(*words):
    return cli(list(map(str, words)), standalone_mode=False)
