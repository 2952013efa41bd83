"""Commands that bring texts in."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from warraq.commands.groups import app, imports
from warraq.commands.jobs import print_summary
from warraq.session import site
from workers.errors import Failure

if TYPE_CHECKING:
    from corpus.texts.arrivals import Choices


@imports.command("texts")
def import_texts(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...")],
    metadata: Annotated[Path | None, typer.Option(help="A spreadsheet with a row for each file.")] = None,
    encoding: Annotated[str, typer.Option(help="utf-8, utf-16, cp1256, mac-arabic, …")] = "",
    title: str = "",
    author: str = "",
    date: Annotated[str, typer.Option(help="255 AH, 1906 CE, 50 BH, 200-250 AH, …")] = "",
    work_date: Annotated[
        bool, typer.Option("--work-date", help="The date is the work's, not a death.")
    ] = False,
    region: str = "",
    genre: str = "",
    licence: str = "",
    preview: Annotated[
        bool, typer.Option("--preview", help="Show what is understood; store nothing.")
    ] = False,
) -> None:
    """Add texts from files, folders or archives. They are searchable when this returns."""
    paths = [*([metadata] if metadata else []), *paths]
    if missing := [path for path in paths if not path.exists()]:
        raise Failure("There is no file or folder called %(path)s.", path=missing[0])
    given = {
        "title": title,
        "author": author,
        "date": date,
        "region": region,
        "genre": genre,
        "licence": licence,
    }
    values = {name: value for name, value in {**given, "date_kind": work_date and "work"}.items() if value}
    with site(workers=not preview):
        from corpus.jobs.texts import import_settings
        from corpus.texts.arrivals import Choices
        from lexicon.roles import system_user
        from workers.launch import run_here

        choices = Choices(values, encoding)
        if preview:
            _print_preview(paths, choices)
        else:
            print_summary(run_here("import-texts", system_user(), import_settings(paths, choices)))


@app.command("remove-demo")
def remove_demo() -> None:
    """Remove the made-up texts that `load demo` added."""
    with site():
        from corpus.texts import demo
        from lexicon.roles import system_user

        print(f"Texts removed: {len(demo.remove_demo(system_user()))}")


def _print_preview(paths: list[Path], choices: "Choices") -> None:
    from corpus.templatetags.dating import dated
    from corpus.texts.previewing import preview

    shown = preview(paths, choices)
    if shown.problems and not shown.arrivals:
        raise shown.problems[0]
    for problem in shown.problems:
        typer.echo(problem, err=True)
    for arrival in shown.arrivals:
        text, opening = arrival.text, " ".join(arrival.document.body[:80].split())
        print(
            text.title, text.author, dated(text), text.region or "", text.genre, text.words, opening, sep="\t"
        )
