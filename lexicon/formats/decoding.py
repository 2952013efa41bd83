"""Turn a file's bytes into text."""

import re

from charset_normalizer import from_bytes

from lexicon.errors import BadInput

# Codec name -> the name people know it by.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-be": "UTF-16 BE",
    "cp1256": "Windows-1256",
    "mac-arabic": "Mac Arabic",
    "iso8859-6": "ISO 8859-6",
}
# Any bytes decode as Mac Arabic, and the library takes Windows text for it, so it has to be named.
_RECOGNISED = ["utf_8", "utf_16", "cp1256"]
# What Mac Arabic and damaged UTF-8 look like when read as Windows-1256.
_GARBLED = re.compile("[ء-ي][çèéê]|[çèéê][ء-ي]|ط§|ظ„")


def decode(data: bytes, name: str, encoding: str = "", *, allow_lost: bool = False) -> str:
    """The text, with no byte-order mark. With `allow_lost`, the caller deals with U+FFFD itself."""
    return decode_with_encoding(data, name, encoding, allow_lost=allow_lost)[0]


def decode_with_encoding(
    data: bytes, name: str, encoding: str = "", *, allow_lost: bool = False
) -> tuple[str, str]:
    """The text, and the encoding it was read in: the one named, or else the one recognised."""
    encoding = encoding or _recognise(data, name)
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise BadInput("There is no encoding called %(encoding)s.", file=name, encoding=encoding) from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise BadInput("This is not %(encoding)s text.", file=name, line=line, encoding=encoding) from None
    if "\x00" in text:
        raise BadInput("This is not plain text, or it is UTF-16 with no byte-order mark.", file=name)
    if not allow_lost:
        refuse_lost_letters(text, name)
    return text, encoding


def _recognise(data: bytes, name: str) -> str:
    # Markup and vowel marks look like noise to the library, so its own ranking is not used.
    matches = from_bytes(data, cp_isolation=_RECOGNISED, threshold=10, preemptive_behaviour=False)
    match = min(matches, key=lambda match: _RECOGNISED.index(match.encoding), default=None)
    if match is None or (match.encoding == "cp1256" and _GARBLED.search(str(match))):
        raise BadInput(
            "The encoding was not recognised. Name it (Mac Arabic, perhaps), or save the file as UTF-8.",
            file=name,
        )
    return match.encoding.replace("_", "-")


def refuse_lost_letters(text: str, name: str) -> None:
    if (place := text.find("\ufffd")) >= 0:
        line = text.count("\n", 0, place) + 1
        raise BadInput("A letter was lost when this file was saved (U+FFFD).", file=name, line=line)
