"""Import dictionaries and entries, and export the historical dictionary."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from warraq.commands.groups import exports, imports
from warraq.commands.jobs import print_summary
from warraq.session import site

Paths = Annotated[list[Path], typer.Argument(metavar="PATH...")]


@imports.command("dictionary")
def import_dictionary(
    paths: Paths,
    title: Annotated[str, typer.Option(help="The book's title, where the file names none.")] = "",
    year: Annotated[str, typer.Option(help="Its date, such as 711 or '1960 CE'.")] = "",
    encoding: Annotated[str, typer.Option(help="Of a CSV file, such as cp1256.")] = "",
) -> None:
    """Import glosses from CSV, XLSX, TEI Lex-0 or the paper's XML."""
    from history.documents.years import year_in

    _run("import-dictionary", paths, title=title, year=year_in(year), encoding=encoding)


@imports.command("history")
def import_history(
    paths: Paths,
    replace: Annotated[bool, typer.Option("--replace", help="Replace entries that differ.")] = False,
) -> None:
    """Import entries, as drafts, from TEI Lex-0, the paper's XML or JSON."""
    _run("import-history", paths, replace=replace)


def _run(job: str, paths: list[Path], **settings: Any) -> None:
    with site():
        from lexicon.roles import system_user
        from workers.launch import run_here

        print_summary(
            run_here(job, system_user(), {"paths": [str(path.absolute()) for path in paths], **settings})
        )


@exports.command("history")
def export_history(
    output: Annotated[
        Path, typer.Option("-o", "--output", help=".xml or .tei (TEI Lex-0), .paper.xml, .json")
    ],
    drafts: Annotated[
        bool, typer.Option("--drafts", help="Also unpublished entries, marked as such.")
    ] = False,
    words: Annotated[
        list[str] | None, typer.Option("--word", help="Only this word, drafted if need be.")
    ] = None,
) -> None:
    """Export the published entries."""
    from history.formats.files import WRITERS, format_of
    from lexicon.formats.saving import save

    write = WRITERS[format_of(output.name)]
    with site():
        from history.drafting.store import prepare
        from history.editing.exporting import published_bundle, working_bundle

        if words:
            prepare()
        bundle = working_bundle(words or []) if drafts or words else published_bundle()
    save(output, write(bundle))
    hint = "" if bundle.entries else " Nothing is published; see --drafts and --word."
    print(f"Entries written to {output}: {len(bundle.entries)}.{hint}", file=sys.stderr)
