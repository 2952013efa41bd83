"""The command that measures the lemmatiser."""

from typing import Annotated

import typer

from warraq.commands.groups import evaluations
from warraq.session import site


@evaluations.command("lemmas")
def evaluate_lemmas(
    sample: Annotated[
        int, typer.Option(min=100, help="Words of each text for farahidi, which is slow.")
    ] = 2000,
) -> None:
    """Score the lemmatiser on PADT and the Quran, beside farahidi and Buckwalter's tables."""
    with site():
        from lexicon.arabic.evaluation.scoring import comparison
        from lexicon.morphology import gold_texts, lemmatiser

        print(f"{'text':<14}{'method':<30}{'words':>7}{'right':>8}{'held out':>10}")
        for text, method, score in comparison(lemmatiser(), gold_texts(), sample):
            print(
                f"{text:<14}{method:<30}{score.words:>7}{score.accuracy:>8.1%}{score.held_out:>10.1%}",
                flush=True,
            )
