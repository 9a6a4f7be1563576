"""The rules pages of the manual, as HTML and as sections to search."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

# A page is part of the reference if its name starts with one of these, and in this order.
TOPICS = ("runic", "rune", "modern", "fight", "advance", "fame", "magic", "house", "dice")
MOST_HITS = 30
EXCERPT = 220


class Section(NamedTuple):
    title: str
    anchor: str
    level: int
    words: list[str]


class Chapter(NamedTuple):
    name: str
    title: str
    html: Markup
    sections: list[Section]


class Hit(NamedTuple):
    chapter: Chapter
    section: Section
    excerpt: str


@cache
def chapters() -> dict[str, Chapter]:
    # The build copies docs/ into a wheel. A checkout reads it where it is.
    packaged = Path(__file__).with_name("docs")
    folder = packaged if packaged.is_dir() else Path(__file__).parents[3] / "docs"
    paths = [
        path
        for topic in TOPICS
        for path in sorted(folder.glob(f"{topic}*.md"), key=lambda path: path.stem)
    ]
    names = [path.stem for path in paths]
    return {path.stem: read_chapter(path.stem, path.read_text("utf-8"), names) for path in paths}


def read_chapter(name: str, text: str, others: list[str]) -> Chapter:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    tokens = markdown.parse(text)
    sections: list[Section] = []
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            title = _plain(tokens[place + 1])
            anchor = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            token.attrSet("id", anchor)
            sections.append(Section(title, anchor, int(token.tag[1]), []))
        elif token.type == "inline":
            _relink(token, others)
            if sections and tokens[place - 1].type != "heading_open":
                sections[-1].words.append(_plain(token))
        # The content policy forbids the inline style that aligns a column.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).replace("text-align:", "align-"))
    html = markdown.renderer.render(tokens, markdown.options, {})
    # What scrolls sideways must be within reach of the keyboard.
    html = html.replace("<table>", '<table tabindex="0">').replace("<pre>", '<pre tabindex="0">')
    return Chapter(name, sections[0].title if sections else name, Markup(html), sections)


def search(wanted: str) -> list[Hit]:
    """The sections that have every word, those with the words in their heading first."""
    words = wanted.lower().split()
    if not words:
        return []
    found = []
    for chapter in chapters().values():
        for section in chapter.sections:
            title, text = section.title.lower(), " · ".join(section.words)
            body = text.lower()
            if all(word in title or word in body for word in words):
                score = sum(100 * (word in title) + body.count(word) for word in words)
                found.append((score, Hit(chapter, section, _excerpt(text, body.find(words[0])))))
    return [hit for _, hit in sorted(found, key=lambda each: -each[0])][:MOST_HITS]


def _excerpt(text: str, place: int) -> str:
    start = text.rfind(" ", 0, max(0, place - EXCERPT // 3)) + 1
    end = text.find(" ", start + EXCERPT)
    return ("… " if start else "") + (text[start:] if end < 0 else f"{text[start:end]} …")


def _plain(inline: Token) -> str:
    parts = inline.children or []
    return "".join(" " if part.type == "softbreak" else part.content for part in parts)


def _relink(inline: Token, others: list[str]) -> None:
    """Point links at the reference. One to a file outside it becomes plain words."""
    for part in inline.children or []:
        if part.type != "link_open":
            continue
        page, mark, anchor = str(part.attrs["href"]).partition("#")
        if page.removesuffix(".md") in others:
            part.attrSet("href", f"/rules/{page.removesuffix('.md')}{mark}{anchor}")
        elif page and not page.startswith("https://"):
            del part.attrs["href"]
