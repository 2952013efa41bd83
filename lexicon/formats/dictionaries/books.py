"""Cut a classical dictionary in OpenITI mARkdown into articles, each book by its own layout."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from lexicon.arabic.lemmatiser import Lemmatiser
from lexicon.formats.dictionaries.clauses import Prose, glosses_of
from lexicon.formats.dictionaries.records import Article, ParsedGloss
from lexicon.formats.dictionaries.roots import root_among, spell_root, turns_of
from lexicon.formats.dictionaries.terms import glosses_of_term
from lexicon.formats.markdown import paragraphs, split_header
from lexicon.formats.paragraphs import Paragraph

_SPACED_ROOT = r"[ء-ي]ـ?(?: ?[ء-ي]ـ?){1,6}"
_CHAPTER = re.compile(r"[\d\W]*(?:و?باب|كتاب|فصل|حرف|أبواب)(?!\w)")
_RUN_IN_ROOT = re.compile(r"([ء-ي]{2,6}) ?: ?(.*)")
_RUN_IN_TERM = re.compile(r"([ء-ي]+(?: [ء-ي]+){0,3}) ?: ?(.+)")
_NO_TERM = re.compile(
    r"(?:و(?:ال|هو|هي|قال|قيل|في|عند|أما|من)|قال|قيل|أحدهما|الأول$|الثاني|الثالث|الرابع|فال|كقول|نحو )"
)
_LONGEST_ENDING = 3

Opening = tuple[str, tuple[str, ...], str]  # the heading, its roots, and the text that follows on its line


@dataclass(frozen=True, slots=True)
class Layout:
    """`opens` recognises a paragraph that starts an article; before `starts_at` the words are an editor's."""

    opens: Callable[[Paragraph], Opening | None]
    colons: bool = True
    terms: bool = False
    starts_at: str = ""


def read_book(
    text: str, layout_name: str, lemmatiser: Lemmatiser
) -> Iterator[tuple[Article, list[ParsedGloss]]]:
    layout = LAYOUTS[layout_name]
    body = split_header(text)[1]
    prose = Prose(lemmatiser, layout.colons)
    for article in _articles(paragraphs(body[max(body.find(layout.starts_at), 0) :]), layout):
        yield article, glosses_of_term(article) if layout.terms else glosses_of(article, prose)


def _articles(source: Iterable[Paragraph], layout: Layout) -> Iterator[Article]:
    head: Opening | None = None
    lines: list[str] = []
    glue = None
    for paragraph in source:
        opening = layout.opens(paragraph)
        if opening or (paragraph.kind == "heading" and _CHAPTER.match(paragraph.text)):
            if head and lines:
                yield Article(head[0], head[1], tuple(lines))
            head, lines, glue = opening, [opening[2]] if opening and opening[2] else [], None
        elif head and not paragraph.added:
            glue = _add(lines, paragraph, glue)
    if head and lines:
        yield Article(head[0], head[1], tuple(lines))


def _add(lines: list[str], paragraph: Paragraph, glue: str | None) -> str | None:
    """Add a paragraph to its article, and say what joins the next to it if it was cut short."""
    text = _marked_up(paragraph)
    if paragraph.kind == "heading":
        if not lines or not text.strip(". "):
            return " "
        # Digitisers took letters that spell a root for a heading, even in the middle of a word.
        lines[-1] += " " + text
        return ""
    if glue is not None and lines and paragraph.kind != "verse":
        lines[-1] += (glue if len(text.partition(" ")[0]) <= _LONGEST_ENDING else " ") + text
    elif lines and paragraph.kind == "text" and _runs_on(lines[-1]):
        lines[-1] += " " + text
    else:
        lines.append(text.lstrip(": "))
    return None


def _runs_on(line: str) -> bool:
    """Whether a page break fell in mid-sentence. A line that introduces a verse has ended."""
    return (
        line[-1:].isalpha() and " ... " not in line and not re.search(r"(?:قال|أنشد|قول)(?: \w+){0,3}$", line)
    )


def _marked_up(paragraph: Paragraph) -> str:
    """The text with its verse and Quran marked as a printed edition marks them."""
    text = paragraph.text
    for start, end, is_quran in sorted(paragraph.quotations, reverse=True):
        if is_quran and "{" not in text[max(start - 1, 0) : start + 1]:
            text = f"{text[:start]}{{{text[start:end]}}}{text[end:]}"
    if paragraph.kind == "verse":
        return text.replace("\t", " ... ") if "\t" in text else f"{text} ... "
    return text


def _heading(pattern: str) -> Callable[[Paragraph], Opening | None]:
    def opens(paragraph: Paragraph) -> Opening | None:
        if paragraph.kind != "heading" or not (found := re.fullmatch(pattern, paragraph.text)):
            return None
        return found[1], (spell_root(found[1]),), ""

    return opens


def _run_in_root(paragraph: Paragraph) -> Opening | None:
    """A root and a colon. That the paragraph goes on to use the root tells it from "he said:"."""
    if paragraph.kind == "heading" or not (found := _RUN_IN_ROOT.match(_marked_up(paragraph))):
        return None
    word, rest = found.groups()
    if (word.startswith(("ال", "وال")) and len(word) > 4) or word.lstrip("وف") in (
        "قال",
        "يقال",
        "قيل",
        "أي",
        "تقول",
    ):
        return None
    roots = _readings(spell_root(word))
    words = (re.sub("^[وف]?(?:ال)?(?=...)", "", each) for each in re.findall(r"\w+", rest)[:25])
    used = next(filter(None, (root_among(each, roots) for each in words)), "")
    return (word, (used,), rest) if used or (not rest and len(word) < 5) else None


def _readings(root: str) -> tuple[str, ...]:
    """An alef in a heading stands for a weak radical more often than for hamza."""
    later = root[1:]
    return tuple(dict.fromkeys([root, *(root[0] + later.replace("ء", weak) for weak in "وي")]))


def _run_in_term(paragraph: Paragraph) -> Opening | None:
    found = _RUN_IN_TERM.match(_marked_up(paragraph)) if paragraph.kind == "text" else None
    return (found[1], (), found[2]) if found and not _NO_TERM.match(found[1]) else None


def _turned(paragraph: Paragraph) -> Opening | None:
    """One heading for every order of its letters. The chapters on longer words name no root."""
    if paragraph.kind != "heading":
        return None
    if found := re.fullmatch(r"(?:\d )?\( ?([ء-ي](?: ?[ء-ي]){1,3}) ?\)", paragraph.text.replace("ـ", "")):
        roots = dict.fromkeys(turn for root in _weak_turns(spell_root(found[1])) for turn in turns_of(root))
        return found[1], tuple(roots), ""
    return (paragraph.text.strip("()123 "), (), "") if re.match(r"\d ", paragraph.text) else None


def _weak_turns(root: str) -> list[str]:
    return [root] if len(root) == 3 else [root[:2] + weak for weak in "وءي"] if root[2] in "وءي" else [root]


_bare_heading = _heading(r"([ء-ي]{2,5})")


def _either(paragraph: Paragraph) -> Opening | None:
    return _bare_heading(paragraph) or _run_in_root(paragraph)


LAYOUTS = {
    "ayn": Layout(_run_in_root, starts_at="### | مقدمة الكتاب"),
    "jamhara": Layout(_turned),
    "square": Layout(_heading(r"\[([ء-ي]{1,6})\]")),
    "round": Layout(_heading(r"\(([ء-ي]{1,6})ـ?\)")),
    "mufradat": Layout(_run_in_root, colons=False),
    "spaced": Layout(_heading(rf"(?=.* .* |.. .$|. ..$)({_SPACED_ROOT})")),
    "mukhtar": Layout(_heading(rf"(?=.* .* |.. .$|. ..$)({_SPACED_ROOT})"), colons=False),
    "misbah": Layout(_heading(rf"\( ?({_SPACED_ROOT}) ?\)[ :]*"), colons=False),
    "terms": Layout(_run_in_term, terms=True),
    "plain": Layout(_either),
}
