"""Commands for what proposals are made from, and for how good they are."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from warraq.commands.groups import evaluations, imports
from warraq.session import site

_MEASURES = {
    "reach": "reach",
    "average_precision": "average precision",
    "recall_at_71": "recall at P 0.71",
    "recall_at_90": "recall at P 0.9",
    "calibration_error": "calibration error",
}


@imports.command("lexicon")
def import_lexicon(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...")],
    name: Annotated[str, typer.Option(help="The list's name; by default each file's own.")] = "",
    encoding: Annotated[str, typer.Option(help="For text that is not recognised, such as mac-arabic.")] = "",
) -> None:
    """Import Arabic and English word lists: CSV, TSV or XLSX with the columns arabic, english, pos, root."""
    with site():
        from lexicon.bilingual.word_lists import FILES, import_word_lists
        from lexicon.formats.archives import walk
        from lexicon.roles import system_user

        files = walk(paths, limits=FILES)
        for done in import_word_lists(system_user(), files, name, encoding):
            print(f"{done.name}: {done.added} translations added, {done.repeated} already there")


@evaluations.command("proposals")
def evaluate_proposals(
    salt: Annotated[str, typer.Option(help="Chooses which words are hidden.")] = "",
    corpus: Annotated[bool, typer.Option(help="Use word frequencies, vectors and the map.")] = True,
) -> None:
    """Hide 15% of the wordnet's words, and measure how well each method puts them back."""
    with site():
        from lexicon.errors import Refused
        from synsets.garbage import uncollected
        from synsets.methods.comparison import compare_methods
        from synsets.methods.evaluation import HiddenWords
        from synsets.proposal_inputs import gather

        with uncollected():
            inputs = gather(with_corpus=corpus)
            if not (hidden := HiddenWords(inputs.members, salt)).senses:
                raise Refused("The wordnet has too few vowelled words to hide any.")
            results = list(compare_methods(inputs, hidden, lambda step: print(f"{step}…", file=sys.stderr)))
    print(f"{len(hidden.keys)} hidden words with {len(hidden.senses)} senses")
    print(f"{'method':20}candidates" + "".join(f"{heading:>19}" for heading in _MEASURES.values()))
    for method, quality in results:
        figures = "".join(f"{getattr(quality, measure):19.3f}" for measure in _MEASURES)
        print(f"{method:20}{quality.candidates:10}{figures}")
