"""Read the pages of the manual as a Markdown renderer does."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = sorted(
    path.relative_to(ROOT).as_posix()
    for pattern in ("README.md", "docs/**/*.md", "examples/*/README.md")
    for path in ROOT.glob(pattern)
)


@dataclass(frozen=True)
class Block:
    """A code block, identified by its language and the heading above it."""

    place: str
    """The page and heading in the form of a link: docs/specs.md#random-graphs."""
    language: str

    @property
    def text(self):
        (text,) = (text for block, text in blocks() if block == self)
        return text


def text_of(page):
    return (ROOT / page).read_text()


@cache
def _tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(text_of(page))


def _under_headings(page):
    anchor, is_heading = "", False
    for token in _tokens(page):
        if is_heading:
            anchor = re.sub(r"[^\w -]", "", token.content.lower()).replace(" ", "-")
        is_heading = token.type == "heading_open"
        yield anchor, token


def _inline(page, kind):
    return [each for token in _tokens(page) for each in token.children or () if each.type == kind]


def blocks():
    """List every fenced or indented code block, with its text."""
    return [
        (Block(f"{page}#{anchor}", token.info), token.content)
        for page in PAGES
        for anchor, token in _under_headings(page)
        if token.type in ("fence", "code_block")
    ]


def anchors(page):
    return {anchor for anchor, _ in _under_headings(page)}


def links(page):
    images = [token.attrs["src"] for token in _inline(page, "image")]
    return [token.attrs["href"] for token in _inline(page, "link_open")] + images


def code_spans(page):
    return [token.content for token in _inline(page, "code_inline")]


def named_in(*pages):
    """Collect every flag and name that the pages format as code."""
    code = [span for page in pages for span in code_spans(page)]
    code += [text for block, text in blocks() if block.place.startswith(pages)]
    return set(re.findall(r"(?<![\w-])--?[a-z][\w-]*|\w+", " ".join(code)))
