"""Who made the wordnets, and how an export says so."""

from collections.abc import Sequence

from lexicon.datasets import Credit
from synsets.formats.lmf_tree import OWN_ID
from synsets.models import WordnetSource

PWN = Credit(
    "Princeton WordNet 3.0",
    "WordNet 3.0 licence",
    "WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved.",
    "https://wordnet.princeton.edu/license-and-commercial-use",
)
ILI = Credit(
    "Collaborative Interlingual Index",
    "CC BY 4.0",
    "Francis Bond, Global WordNet Association",
    "https://github.com/globalwordnet/cili",
)
AWN = Credit(
    "Arabic WordNet 2",
    "CC BY-SA 3.0",
    "Alkhalifa, Elkateb (2007); Abouenour, Bouzoubaa, Rosso (2015)",
    "http://www.globalwordnet.org/AWN/",
)
AWN_LICENCE = "https://creativecommons.org/licenses/by-sa/3.0/"
AWN_ABOUT = {
    "label": AWN.name,
    "license": AWN_LICENCE,
    "url": AWN.url,
    "dc:creator": AWN.credit,
    "citation": "Lahsen Abouenour, Karim Bouzoubaa and Paolo Rosso (2013). "
    "On the evaluation and improvement of Arabic WordNet coverage and usability. "
    "Language Resources and Evaluation 47(3), 891–917.",
}
_CREDITED = (
    "label",
    "version",
    "dc:creator",
    "dc:contributor",
    "dc:publisher",
    "dc:rights",
    "license",
    "url",
)


def about_export(sources: Sequence[WordnetSource], version: str) -> dict[str, str]:
    """WN-LMF's attributes for the lexicon: those of its main source, with every source credited."""
    # Arabic WordNet's licence asks that whatever is built on it be shared alike, so it leads.
    main = min(sources, key=lambda source: source.id != "awn").about if sources else {}
    lines = [line for source in sources for line in _credit_lines(source)]
    lines += [f"{credit.name}; {credit.credit}; {credit.licence}; {credit.url}" for credit in (PWN, ILI)]
    label = main.get("label", "Arabic wordnet").removesuffix(", edited in Warraq")
    own = {"id": OWN_ID, "label": f"{label}, edited in Warraq", "language": "arb", "version": version}
    return (
        own
        | {"email": "", "license": AWN_LICENCE}
        | main
        | own
        | {"dc:source": "\n".join(dict.fromkeys(lines))}
    )


def _credit_lines(source: WordnetSource) -> list[str]:
    own = "; ".join(source.about[name] for name in _CREDITED if source.about.get(name)) or source.id
    # One of our own exports already lists its sources.
    return [*([] if source.id == OWN_ID else [own]), *source.about.get("dc:source", "").splitlines()]
