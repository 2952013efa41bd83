"""Read OpenITI mARkdown as clean paragraphs, for the corpus and for the dictionaries."""

import re
from collections.abc import Callable, Iterator

from lexicon.formats.paragraphs import (
    CLOSE,
    HALF,
    OPEN_QURAN,
    Paragraph,
    divide_verse,
    is_half_line,
    make_paragraph,
    page_end,
    unescaped,
    with_newlines,
    without_controls,
    without_empty,
)

MAGIC = "######OpenITI#"
HEADER_END = "#META#Header#End#"

_META = re.compile(r"^#META#([^:\n]+)::?(.*)", re.MULTILINE)
_NO_VALUE = {"", "NODATA", "NOTGIVEN", "NOCODE", "None"}
_PAGE_END = re.compile("\x01[0-9:]+\x02")
_GAP = "\x07"  # where a mark stood: a space between words, but none before punctuation
_METRES = "طويل|كامل|بسيط|وافر|خفيف|سريع|متقارب|رجز|منسرح|رمل|مجتث|هزج|مديد|متدارك|مقتضب|مضارع|موشح|دو بيت"
_METRE_WORD = f"(?:(?:ال)?(?:{_METRES})|مجزوء|مخلع|مشطور|منهوك|تام|أحذ|-)(?![ء-ي])"


def _first_page_end(match: re.Match[str]) -> str:
    # The words before what is dropped stand on the first page that ends inside it.
    page = _PAGE_END.search(match[0])
    return "\n# " + (page[0] if page else "")


def _counted_quran(match: re.Match[str]) -> str:
    words = match[2].split(" ")
    count = int(match[1])
    return f"{OPEN_QURAN}{' '.join(words[:count])}{CLOSE} {' '.join(words[count:])}"


# Each pattern starts with a literal, which lets the engine skip ahead: many such passes beat one alternation.
_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"Page(?:End)?V([A-Z]*)(\d{0,4})P(\d{1,6})[A-Za-z]?", lambda m: page_end(int(m[2] or 0), int(m[3]))),
    (r"Page(?:Beg|Start|Wrong)V\w+", ""),
    (r"ms(?<![A-Za-z]ms)[A-Z]?\d+", _GAP),
    (r"Milestone\d+", ""),
    (r"\n### ?\|? ?EDITOR ?\|?.*(?:\n(?!### ).*)*+", _first_page_end),
    # Footnotes run from their rule to the end of the page.
    (r"\n# ¬?_{5,}+\s+# [(\[=](?:(?!_____)[^\x01]){0,30000}?(?=\x01|\n### )", "\n# "),
    (r"\n#(?:META#|~:|COMMENT#|NewRec#).*", ""),
    (r"\n# -{4,}(?:NO PAGE NO-+)?", "\n# "),
    (r"\n# ~~", "\n~~"),
    (r"%~%(.{0,200})\n~~(?=.{0,200}%~%)", r"%~%\1\n# "),
    (r"\n~~", " "),
    (r"!\[[^\[\]\n]*\]\([^()\n]*\)", ""),
    (r"</?[A-Za-z][^<>\n]*>", _GAP),
    (r"&#?\w{1,32};", lambda m: unescaped(m[0]).replace("\n", " ")),
    (r"\([¬^]\d+\)", _GAP),
    (r"«\d+»", _GAP),
    (r"\[(?:ص ?: ?\d+|EMPTY_PAGE|[¬^]\d+)\]", _GAP),
    (f" {_GAP}(?![ء-ي])", ""),
    (_GAP, " "),
    (rf"البحر +: +(?:{_METRE_WORD} *)+(?:\d+|\()?", "\n# "),
    (r"@QB@", OPEN_QURAN),
    (r"@QE@", CLOSE),
    (r"@QUR@?\d+ *(\{[^{}\n]*\})", rf"{OPEN_QURAN}\1{CLOSE}"),
    (r"@QUR@?(\d{1,4}) +([^@\n]*)", _counted_quran),
    (r"@[A-Z]+[\w@]*", ""),
]
_COMPILED = [(re.compile(pattern), replacement) for pattern, replacement in _RULES]
_BLOCK_START = re.compile(r"\n(?=[#\n])")
_HEADING = re.compile(r"#(?:## ?| )(\|+|\$+)(?:[A-Z_]+\$)? *(?:AUTO|CHECK)?(.*)")
_PARATEXT = re.compile(r"### ?\|? ?PARATEXT ?\|?")
_STRAY = re.compile(r"[|^$<>&@#~\\*]+")
_PERCENT = re.compile(r"%(?<!\d%)(?: *%)*+")
_VERSE_NUMBER = re.compile(r"[\s\d()]*+(\x01[0-9:]+\x02)?[\s\d()]*+")
_LONGEST_HEADING = 200


def split_header(text: str) -> tuple[dict[str, str], str, int]:
    """The header's stated values, the text after it, and the number of that text's first line."""
    header, found, body = text.partition(HEADER_END)
    if not found:
        return {}, text.removeprefix(MAGIC), 1
    pairs = [(key.strip(), value.strip()) for key, value in _META.findall(header)]
    values = {key: value for key, value in reversed(pairs) if value not in _NO_VALUE}
    return values, body, header.count("\n") + 1


def paragraphs(body: str) -> Iterator[Paragraph]:
    """The paragraphs, verses and headings. Editors' sections, footnotes and markup are left out."""
    marked = "\n" + with_newlines(without_controls(body))
    for pattern, replacement in _COMPILED:
        marked = pattern.sub(replacement, marked)
    return without_empty(_read_blocks(_BLOCK_START.split(marked)))


def _read_blocks(blocks: list[str]) -> Iterator[Paragraph]:
    added = False
    for block in blocks:
        block = block.lstrip("\n")
        if block.startswith("### "):
            added = _PARATEXT.match(block) is not None
            block = _PARATEXT.sub("", block)
        if heading := _HEADING.match(block):
            # Some sources put a whole passage on the line of its heading.
            if len(heading[2]) <= _LONGEST_HEADING:
                yield make_paragraph(_STRAY.sub(" ", heading[2]), "heading", len(heading[1]), added)
            block = block[heading.end() if len(heading[2]) <= _LONGEST_HEADING else heading.start(2) :]
        for line in _lines(block.removeprefix("# ")):
            yield make_paragraph(_STRAY.sub(" ", line), added=added)


def _lines(block: str) -> list[str]:
    """A block as prose and verses, each verse with its caesura marked."""
    if "%~%" in block:
        halves = block.split("%~%")
        return [(HALF if all(map(is_half_line, halves)) else " ").join(halves)]
    if "%" in block and len(pieces := _PERCENT.split(block)) > 1:
        return list(_percent_lines(pieces))
    return [divide_verse(block)]


def _percent_lines(pieces: list[str]) -> Iterator[str]:
    """`prose % half % half % 12`: what stands between the signs is paired into verses."""
    waiting = ""
    for position, piece in enumerate(pieces):
        if number := _VERSE_NUMBER.fullmatch(piece):
            yield waiting + (number[1] or "")
            waiting = ""
        elif not is_half_line(piece) or (position == 0 and len(pieces) > 2):
            yield from (waiting, piece)
            waiting = ""
        elif waiting:
            yield waiting + HALF + piece
            waiting = ""
        else:
            waiting = piece
    yield waiting
