"""Compile the Arabic catalogue with no gettext tools. Run as a module, it lists what lacks Arabic."""

import hashlib
import io
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

SOURCES = Path(__file__).parent / "locale" / "ar"
_CHECKOUT = Path(__file__).parent.parent
_PACKAGES = ("warraq", "history", "synsets", "corpus", "lexicon", "workers")
_FAILURES = ("Failure", "BadInput", "Refused", "Stale", "Forbidden", "Unavailable", "Unreachable")
_TERMINAL_ONLY = tuple(f"warraq/{name}" for name in ("commands", "home", "services", "session", "settings"))
_STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_TEMPLATE_CALL = re.compile(rf"\b(?:_|n?p?gettext)\({_STRING}(?:, {_STRING})*(?:, count)?\)")


def compile_catalogue(locale_folder: Path) -> None:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(SOURCES.glob("*.po")))).hexdigest()
    folder = locale_folder / "ar" / "LC_MESSAGES"
    stamp = folder / "sources.sha256"
    if stamp.exists() and stamp.read_text() == digest:
        return
    from babel.messages.mofile import write_mo

    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"django.{os.getpid()}"
    with draft.open("wb") as file:
        write_mo(file, catalogue())
    draft.replace(folder / "django.mo")
    stamp.write_text(digest)


def catalogue() -> "Catalog":
    from babel.messages import Catalog
    from babel.messages.pofile import read_po

    whole = Catalog(locale="ar", fuzzy=False)
    for path in sorted(SOURCES.glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file, locale="ar", abort_invalid=True):
                if message.id:
                    whole[message.id] = message
    return whole


def untranslated() -> Iterator[tuple[Path, str]]:
    known = catalogue()
    for path, context, text in source_messages():
        message = known.get(text, context)
        if message is None or not message.string:
            yield path, text


def source_messages() -> Iterator[tuple[Path, str | None, str]]:
    from babel.messages.extract import DEFAULT_KEYWORDS, extract

    lazy = {f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")}
    keywords = {
        **DEFAULT_KEYWORDS,
        **lazy,
        **dict.fromkeys((*_FAILURES, "gettext_noop", "note", "error", "_error")),
    }
    for path, code in _source_code():
        # A reader's `row.error(…)` and `note(…)` take sentences too; a logger's `error` does not.
        source = io.BytesIO(code.replace("logger.error", "log").encode())
        for _line, text, _comments, context in extract("python", source, keywords):
            yield path.relative_to(_CHECKOUT), context, text if isinstance(text, str) else text[0]


def _source_code() -> Iterator[tuple[Path, str]]:
    from django.utils.translation.template import templatize

    for package in _PACKAGES:
        for path in sorted((_CHECKOUT / package).rglob("*.py")):
            if not path.relative_to(_CHECKOUT).as_posix().startswith(_TERMINAL_ONLY):
                yield path, path.read_text()
    for path in sorted((_CHECKOUT / "templates").rglob("*.html")):
        yield path, "\n".join(_TEMPLATE_CALL.findall(templatize(path.read_text())))


if __name__ == "__main__":
    for source, english in dict.fromkeys(untranslated()):
        print(f"{source}\t{english}")
