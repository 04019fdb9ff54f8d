"""Give the page the files of each finding and capture: by their text, or by a link."""

import base64
import json
import zlib
from collections.abc import Collection
from urllib.parse import quote

from gradspec.report.folder.files import encoded
from gradspec.report.folder.names import OWN_FILE, issue_path
from gradspec.report.graphs import graph_files
from gradspec.report.model import FindingRecord, Run
from gradspec.report.render.issue import render_issue

_LONGEST_CAPTURE = 100_000
"""A longer file of a capture is only linked, because its numbers hardly compress."""


class Files:
    def __init__(self, run: Run) -> None:
        self._embedded = {(f.backend, f.id): _texts(run, f) for f in run.findings}
        self._order = [(f.backend, f.id) for f in run.findings]
        self._folders: dict[str, list[str]] = {}
        for path in filter(OWN_FILE.fullmatch, run.files):
            folder, _, name = path.rpartition("/")
            self._folders.setdefault(folder, []).append(name)

    def packed(self) -> str:
        """Return each finding's files as compressed JSON, which the page reads when one opens."""
        pairs = [list(self._embedded[key].items()) for key in self._order]
        return base64.b64encode(zlib.compress(json.dumps(pairs).encode())).decode()

    def links(self, folder: str, but: Collection[str] = ()) -> tuple[tuple[str, str], ...]:
        """Return the name and the address of each file that the run saved in a folder."""
        dumps = (f"framework/{name}" for name in self._folders.get(f"{folder}/framework", ()))
        names = (name for name in (*self._folders.get(folder, ()), *dumps) if name not in but)
        return tuple((name, quote(f"{folder}/{name}")) for name in names)

    def links_of(self, finding: FindingRecord) -> tuple[tuple[str, str], ...]:
        folder = issue_path(finding.id).rpartition("/")[0]
        return self.links(folder, but={"repro.py", *self._embedded[finding.backend, finding.id]})


def _texts(run: Run, finding: FindingRecord) -> dict[str, str]:
    texts = {"issue.md": render_issue(run, finding)}
    capture = graph_files(finding.graph, {}) if finding.graph else {}
    texts |= {name: text for name, text in capture.items() if len(text) <= _LONGEST_CAPTURE}
    return {name: encoded(text).decode() for name, text in texts.items()}
