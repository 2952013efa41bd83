"""Import, export and evaluate word vectors."""

from pathlib import Path
from typing import Annotated

import typer

from warraq.commands.groups import evaluations, exports, imports
from warraq.commands.jobs import print_summary
from warraq.session import site


@exports.command("vectors")
def export_vectors(
    output: Annotated[Path, typer.Option("-o", "--output", help=".txt or .vec for text, .bin for binary")],
    model: str = "default",
) -> None:
    """Write a model in word2vec format, the commonest word first."""
    with site():
        from corpus.semantics.files import exported
        from lexicon.formats.saving import save

        save(output, exported(model, output.name))


@imports.command("vectors")
def import_vectors(
    path: Path, name: Annotated[str, typer.Option(help="The model's name; by default, the file's.")] = ""
) -> None:
    """Read a word2vec or GloVe file (.txt, .vec or .bin, also as .gz) as a model."""
    with site():
        from corpus.semantics.files import import_settings
        from lexicon.roles import system_user
        from workers.launch import run_here

        print_summary(run_here("import-vectors", system_user(), import_settings(path, name)))


@evaluations.command("vectors")
def evaluate_vectors(
    models: Annotated[str, typer.Option(help="Compare only these, separated by commas.")] = "",
    sample: Annotated[
        int, typer.Option(min=0, help="Words for the table on preprocessing; 0 skips it.")
    ] = 1_000_000,
    published: Annotated[
        bool, typer.Option(help="Train skip-gram and CBOW as the paper does: hours.")
    ] = False,
) -> None:
    """Compare the models against Arabic WordNet, and repeat the tables of GraPaVec's paper."""
    with site():
        from synsets.clustering.evaluating import report

        for line in report(models.split(",") if models else [], sample, published):
            print(line, flush=True)
