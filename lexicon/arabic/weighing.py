"""Give each word its share of running text, from one classical, one modern and one mixed count."""

from collections import Counter, defaultdict
from functools import cache

from lexicon.arabic import frequencies
from lexicon.arabic.inventory import Inventory, Word
from lexicon.arabic.merging import ELSEWHERE, IN_BUCKWALTER
from lexicon.arabic.spelling import SHADDA
from lexicon.arabic.stems import noun_stems
from lexicon.arabic.vowelling import headword, letters, outline

_CLASSICAL, _NEWS, _MIXED = 0.6, 0.3, 0.1
_USUAL_PLURAL = 5  # times a plural's least odds, where no count tells it from its singular
_HAVE_FEMININES = ("Nall", "N-ap", "N/ap")
_HEADED_PLURAL = 0.01
_RELATIVE = "ي" + SHADDA
_DOUBTED = 0.05  # of the count of a form spelled like a function word, which its tagger often mistook


def weigh(inventory: Inventory) -> None:
    counts = frequencies.classical_forms()
    _add_names(inventory, counts)
    for word, share in _listed_shares(inventory).items():
        word.share += share
    total = counts.total()
    shares = defaultdict(float, {form: _CLASSICAL * count / total for form, count in counts.items()})
    _weigh_verbs(inventory, shares)
    _weigh_nouns(inventory, shares)
    for word in inventory.words:
        if feminine := _feminine_noun(inventory, word):
            feminine.share = max(feminine.share, word.share / 2)


def usage(inventory: Inventory) -> dict[str, Counter[int]]:
    """For each spelling of a tagged corpus, how often it stood for each word."""
    meant = cache(
        lambda lemma, pos: max(_meant(inventory, lemma, pos), key=lambda word: word.share, default=None)
    )
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for spelling, lemma, pos, count in frequencies.tagged_spellings():
        # Its taggers differ on function words, so the fixed list decides those.
        if not inventory.is_closed(spelling) and (word := meant(lemma, pos)):
            feminine = spelling.endswith(("ة", "ات")) and _feminine_noun(inventory, word)
            counts[spelling][(feminine or word).number] += count
    return counts


def _feminine_noun(inventory: Inventory, word: Word) -> Word | None:
    """A headword that is spelled like a noun's feminine, and is to be preferred to it: طَيَّارَة, مَطْبَعَة."""
    is_noun = word.pos == "n" and not word.lemma.endswith(_RELATIVE)
    inflects = is_noun and any(category in _HAVE_FEMININES for _, category in word.stems)
    feminine = inflects and inventory.exactly(headword(word.lemma + "ة"), "n")
    return feminine if feminine and feminine.pos == "n" else None


def _add_names(inventory: Inventory, counts: Counter[str]) -> None:
    plurals = {outline(plural) for word in inventory.words for plural, _, _ in word.plurals}
    for name in frequencies.names():
        is_new = not inventory.find(name, "name") and outline(name) not in plurals and letters(name).isalpha()
        inflected = letters(name).endswith(("ات", "ون", "ين", "ية")) or letters(name) in inventory.closed
        if is_new and not inflected and counts[outline(name)] and len(letters(name)) > 3:
            _add_listed(inventory, name, "name", ELSEWHERE)


def _weigh_verbs(inventory: Inventory, shares: dict[str, float]) -> None:
    """Weigh past and present apart, and take what the verbs explain out of `shares`."""
    verbs = [word for word in inventory.words if word.pos == "v"]
    claims = Counter(form for verb in verbs for form in verb.forms)
    for verb in verbs:
        tenses = {"P": 0.0, "I": 0.0, "C": 0.0}
        for form, tense in verb.forms.items():
            tenses[tense] += shares[form] / claims[form]
        tenses["P"] += _take_headword(verb, sum(tenses.values()), inventory, shares)
        if "I" not in verb.forms.values():  # a verb whose present is made by rule, without vowels
            tenses["I"] = tenses["P"] / 2
        listed, verb.share = verb.share, verb.share + sum(tenses.values())
        for stem in verb.stems:
            verb.stems[stem] *= (listed + 2 * tenses.get(stem[1][0], verb.share)) / verb.share
    for form in claims:
        shares[form] /= 10


def _take_headword(verb: Word, inflected: float, inventory: Inventory, shares: dict[str, float]) -> float:
    """The counts drop last vowels, so ذَهَبَ has only as much of ذَهَب as its other forms make likely."""
    share = shares[outline(verb.lemma)]
    like_a_particle = verb.cue is None and inventory.is_closed(letters(verb.lemma))
    if like_a_particle or inventory.exactly(verb.lemma, "n"):
        share = min(share, 3 * inflected + ELSEWHERE)
    shares[outline(verb.lemma)] -= share
    return share


def _weigh_nouns(inventory: Inventory, shares: dict[str, float]) -> None:
    nouns = [word for word in inventory.words if word.pos != "v"]
    for word in nouns:
        if word.lemma.endswith(_RELATIVE):  # عَرَبِيّ comes from عَرَب, not the other way round
            word.plurals = [plural for plural in word.plurals if not inventory.exactly(plural[0], "n")]
    _demote_plurals(nouns)
    claims = Counter(form for word in nouns for form in {outline(word.lemma), *_plural_outlines(word)})
    for word in nouns:
        listed = word.share
        word.share += _singular_share(word, inventory, shares) / claims[outline(word.lemma)] ** 0.5
        for plural, stems, least in word.plurals:
            trust = 0 if inventory.is_closed(letters(plural)) else min(least * 100, 1)
            counted = trust * shares[outline(plural)] / claims[outline(plural)]
            word.add_stems(stems, max((listed * least * _USUAL_PLURAL + counted) / word.share, least))


def _demote_plurals(nouns: list[Word]) -> None:
    """Buckwalter also gives some plurals a heading of their own: مَعَادِن. Their singular comes first."""
    plurals = {form for word in nouns for form in _plural_outlines(word) if form != outline(word.lemma)}
    for word in nouns:
        if word.pos != "a" and word.cue is None and not word.is_singular and outline(word.lemma) in plurals:
            word.stems = {stem: odds * _HEADED_PLURAL for stem, odds in word.stems.items()}


def _plural_outlines(word: Word) -> list[str]:
    return [outline(plural) for plural, _, _ in word.plurals]


def _singular_share(word: Word, inventory: Inventory, shares: dict[str, float]) -> float:
    share = shares[outline(word.lemma)]
    if word.cue is None and letters(word.lemma) in inventory.closed:
        return share * _DOUBTED
    masculine = word.lemma.endswith("ة") and inventory.exactly(word.lemma[:-1], "a")
    if masculine and masculine.pos == "a":
        # Of the uses of كَبِيرَة, the noun has only what the adjective's feminine does not explain.
        return max(share - shares[outline(masculine.lemma)] / 2, share / 10)
    return share


def _listed_shares(inventory: Inventory) -> dict[Word, float]:
    shares: dict[Word, float] = defaultdict(float)
    stems = {spelling for word in inventory.words for spelling, _ in word.stems}
    for weight, listed in ((_NEWS, frequencies.news_lemmas()), (_MIXED, frequencies.mixed_lemmas())):
        for lemma, pos, share in listed:
            words = _meant(inventory, lemma, pos)
            if not words and pos in ("n", "a", "name", "") and _is_new(letters(lemma), stems):
                _add_listed(inventory, lemma, pos or "n", min(share, IN_BUCKWALTER) + ELSEWHERE)
            for word in words:
                shares[word] += weight * share / len(words)
    for word in inventory.words:
        if word.counted_with:
            shares[word] = max(shares[word], shares[word.counted_with] / 2)
    return shares


def _is_new(spelling: str, stems: set[str]) -> bool:
    """The lists also hold plurals, feminines and forms with the article, as if they were lemmas."""
    shortened = {spelling.removesuffix(ending) for ending in ("ات", "ة", "ون", "ين")} | {
        spelling.removeprefix("ال")
    }
    return len(spelling) > 3 and spelling.isalpha() and not shortened & stems


def _add_listed(inventory: Inventory, lemma: str, pos: str, share: float) -> None:
    stems = [(letters(lemma), "N0")] if pos == "name" else noun_stems(lemma, inflects=pos == "a")
    inventory.add(lemma, pos, share).add_stems(stems)


def _meant(inventory: Inventory, lemma: str, pos: str) -> list[Word]:
    """The words that a list's lemma may mean. It is never a new vowelling of a known word."""
    kinds = ("v", "n") if pos == "v?" else (pos,)
    exact = [word for kind in kinds if (word := inventory.exactly(lemma, kind))]
    if len(exact) == 2 and exact[1].cue is not None:
        return exact[1:]
    if len(exact) == 2 and not lemma.endswith(("ا", "ى")):
        return exact[:1]
    if exact or letters(lemma) in inventory.closed:
        return exact
    return [word for kind in kinds for word in inventory.homographs(lemma, kind)]
