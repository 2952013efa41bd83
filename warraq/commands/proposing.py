"""Commands for what proposals are made from, and for how good they are."""

from pathlib import Path
from typing import Annotated

import typer

from warraq.commands.groups import imports
from warraq.session import site


@imports.command("lexicon")
def import_lexicon(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...")],
    name: Annotated[str, typer.Option(help="The list's name; by default each file's own.")] = "",
    encoding: Annotated[str, typer.Option(help="For text that is not recognised, such as mac-arabic.")] = "",
) -> None:
    """Import Arabic and English word lists: CSV, TSV or XLSX with the columns arabic, english, pos, root."""
    with site():
        from lexicon.bilingual.word_lists import LARGEST_FILE, import_word_lists
        from lexicon.formats.archives import Limits, walk
        from lexicon.roles import system_user

        files = walk(paths, limits=Limits(file_bytes=LARGEST_FILE))
        for done in import_word_lists(system_user(), files, name, encoding):
            print(f"{done.name}: {done.added} translations added, {done.repeated} already there")
