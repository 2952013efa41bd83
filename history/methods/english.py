"""Pick the telling words out of English glosses."""

import re

_WORD = re.compile(r"[a-z]+")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_GRAMMAR = re.compile(r"\((?:construed|plural|with|often|in the|preceded)[^)]*\)")
_EQUIVALENT = re.compile(r"(?:(?:to|be|an?|the) )*([a-z]+)")
_ENDINGS = (("ies", "y"), ("es", ""), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
_EMPTY = """a an the to be is are was being of in on at by for with from as or and that which who whom whose
    it its this these one ones oneself s not no any some something someone somebody sth sb etc especially
    usually often used such other another into up out has have having can may etc e g i you your also very
    obsolete archaic rare dated colloquial figurative figuratively transitive intransitive ditransitive
    adverbially countable uncountable collective verbal noun participle active passive"""
_EMPTY_WORDS = frozenset(_EMPTY.split())


def equivalents(gloss: str) -> list[str]:
    """The single words that a gloss gives as translations: `to write; book` has two."""
    parts = (part.strip() for part in re.split("[,;/:]", _ASIDE.sub("", gloss.lower())))
    return [found[1] for part in parts if (found := _EQUIVALENT.fullmatch(part))]


def content_words(gloss: str) -> list[str]:
    return [word for word in _WORD.findall(_GRAMMAR.sub("", gloss.lower())) if word not in _EMPTY_WORDS]


def base_forms(word: str) -> list[str]:
    """The word itself, then what it may be an inflection of."""
    return [word, *(word.removesuffix(ending) + base for ending, base in _ENDINGS if word.endswith(ending))]
