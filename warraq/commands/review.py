"""Send proposals out to a spreadsheet, and bring decisions back."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from warraq.commands.groups import exports, imports
from warraq.commands.jobs import print_summary
from warraq.session import site


@exports.command("proposals")
def export_proposals(
    output: Annotated[Path, typer.Option("--output", "-o", help=".csv, .tsv or .xlsx")],
    status: Annotated[Literal["all", "open", "decided", "accepted", "rejected"], typer.Option()] = "all",
) -> None:
    """Write the decisions, then the open proposals best first."""
    with site():
        from lexicon.formats.saving import save
        from synsets.review import exporting

        save(output, exporting.export_proposals(output.name, "" if status == "all" else status))


@imports.command("decisions")
def import_decisions(
    paths: Annotated[list[Path], typer.Argument(help="Sheets with the columns synset, lemma and status.")],
    encoding: Annotated[str | None, typer.Option(help="Such as cp1256, if it is misread.")] = None,
) -> None:
    """Accept and reject as a spreadsheet says: every row, or none if one is refused."""
    with site():
        from lexicon.roles import system_user
        from workers.launch import run_here

        settings = {"paths": [str(path.absolute()) for path in paths], "encoding": encoding}
        print_summary(run_here("import-decisions", system_user(), settings))
