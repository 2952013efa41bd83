"""The command and its groups, to which each module here adds its subcommands."""

import typer


def _group(about: str) -> typer.Typer:
    return typer.Typer(
        help=about,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )


app = _group("Warraq, a workbench for Arabic lexicographers. Django's own commands, such as check, work too.")
imports = _group("Bring in your own files, folders or archives.")
exports = _group("Write data to a file; its extension picks the format.")
evaluations = _group("Print a method's quality beside its baselines.")

app.add_typer(imports, name="import")
app.add_typer(exports, name="export")
app.add_typer(evaluations, name="evaluate")
