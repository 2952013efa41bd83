"""Buckwalter's one-to-one transliteration of Arabic script."""

_LATIN = "'|>&<}AbptvjHxd*rzs$SDTZEg_fqklmnhwYyFNKaui~o`{PJVG"
_ARABIC = "".join(map(chr, (*range(0x621, 0x63B), *range(0x640, 0x653)))) + "\u0670ٱپچڤگ"
_TO_ARABIC = str.maketrans(_LATIN, _ARABIC)


def to_arabic(latin: str) -> str:
    return latin.translate(_TO_ARABIC)
