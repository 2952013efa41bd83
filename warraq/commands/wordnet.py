"""Import and export the wordnet, and make releases."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from warraq.commands.groups import app, exports, imports
from warraq.session import site


@imports.command("wordnet")
def import_wordnet(
    paths: Annotated[list[Path], typer.Argument(help="OMW tab or WN-LMF files, folders or archives.")],
    any_language: Annotated[
        bool, typer.Option(help="Take words as Arabic whatever their language tag.")
    ] = False,
) -> None:
    """Add a wordnet's words, glosses, examples and relations."""
    with site():
        from lexicon.roles import system_user
        from workers.launch import run_here

        settings = {"paths": [str(path.absolute()) for path in paths], "any_language": any_language}
        for label, value in run_here("import-wordnet", system_user(), settings).summary:
            if isinstance(value, int):  # the notes have gone to standard error
                print(f"{label}: {value}")


@exports.command("wordnet")
def export_wordnet(
    output: Annotated[Path, typer.Option("--output", "-o", help=".xml (WN-LMF) or .tab (OMW).")],
    release: Annotated[
        int | None, typer.Option(help="A release's number, in place of the present state.")
    ] = None,
) -> None:
    """Write the Arabic wordnet, with its licences and credits."""
    with site():
        from lexicon.formats.saving import save
        from synsets.formats.files import format_of
        from synsets.wordnet import exporting, releases

        file_format = format_of(output.name)
        if release is None:
            save(output, exporting.export_wordnet(file_format))
        else:
            save(output, releases.release_file(releases.require_release(release), file_format))
        if file_format == "tab" and (left_out := exporting.local_synsets()):
            print(
                f"The tab format cannot hold the team's own synsets ({left_out}); WN-LMF can.",
                file=sys.stderr,
            )


@app.command("release")
def make_release(notes: Annotated[str, typer.Option(help="What is new in it.")] = "") -> None:
    """Validate and freeze the wordnet as its next release, and print the number."""
    with site():
        from lexicon.roles import system_user
        from workers.launch import run_here

        print(dict(run_here("release", system_user(), {"notes": notes}).summary)["Release"])
