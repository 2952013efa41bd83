"""Derive the families of verbs, and keep the forms that a trained filter believes in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from lexicon.arabic.derivation import Derived, family
from synsets.methods.inputs import Inputs
from synsets.methods.sparse import Array, codes
from synsets.methods.vocabulary import Vocabulary

THRESHOLD = 0.3


def derive(verbs: Iterable[tuple[str, str]]) -> list[Derived]:
    """Every form of the roots of these verbs, each given with its root if known."""
    by_root: dict[str, list[Derived]] = {}
    derived: set[str] = set()
    for verb, root in verbs:
        if verb not in derived:
            for found, forms in groupby(family(verb, root), lambda form: form.root):
                derived.update(form.verb for form in by_root.setdefault(found, list(forms)))
    return [form for forms in by_root.values() for form in forms]


def add_derived_forms(vocabulary: Vocabulary, forms: Sequence[Derived], inputs: Inputs) -> None:
    """Add the forms that pass the filter, and tie those already listed to their verbs."""
    listed = np.array([bool(vocabulary.find(form.lemma, form.pos == "v")) for form in forms], bool)
    plausibility = plausibilities(describe_forms(forms, listed, inputs), listed) if forms else np.empty(0)
    kept = [
        (forms[i], plausibility[i]) for i in np.flatnonzero(listed | (plausibility >= THRESHOLD)).tolist()
    ]
    numbers = [vocabulary.add(form.lemma, form.pos == "v", form.root) for form, _ in kept]
    for number, (form, belief) in zip(numbers, kept, strict=True):
        word = vocabulary.words[number]
        word.derivation, word.plausibility = word.derivation or form.kind, np.fmax(word.plausibility, belief)
        if not word.verb:
            word.verbs.update(vocabulary.find(form.verb, True))


def plausibilities(features: Array, listed: Array) -> Array:
    """A decision tree, as in the paper, learns what the forms that dictionaries list look like."""
    if len(set(listed)) < 2:
        return listed.astype(float)
    tree = DecisionTreeClassifier(min_samples_leaf=50, max_depth=12, random_state=0)
    return tree.fit(features, listed).predict_proba(features)[:, 1]


def describe_forms(forms: Sequence[Derived], listed: Array, inputs: Inputs) -> Array:
    """Whether a form itself is listed is the label, so it enters none of its features."""
    uses = inputs.attestations({form.lemma for form in forms})
    by_verb = Counter(form.verb for form, found in zip(forms, listed, strict=True) if found)
    by_root = Counter(form.root for form, found in zip(forms, listed, strict=True) if found)
    return np.column_stack(
        [
            codes(form.kind for form in forms),
            codes(form.form for form in forms),
            [form.feminine for form in forms],
            [form.attested for form in forms],
            [uses.get(form.lemma, 0) for form in forms],
            [uses.get(form.verb, 0) for form in forms],
            np.array([by_verb[form.verb] for form in forms]) - listed,
            np.array([by_root[form.root] for form in forms]) - listed,
        ]
    )
