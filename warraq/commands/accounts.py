"""The command that lets a person in."""

from typing import Annotated

import typer

from warraq.commands.groups import app
from warraq.session import site
from workers.errors import Failure


@app.command()
def invite(
    role: Annotated[str, typer.Option(help="reader, lexicographer, editor or admin")] = "admin",
    user: Annotated[str, typer.Option(help="Reset this person's password instead.")] = "",
) -> None:
    """Print a one-time link that makes an account or resets a password; its path, without WARRAQ_URL."""
    with site():
        from lexicon.roles import Role, system_user
        from warraq.accounts import invitations, people

        person = people.people().filter(username=user).first()
        if user and person is None:
            raise Failure("There is no account called %(name)s.", name=user)
        if role not in Role.values:
            raise Failure("The role must be one of %(roles)s.", roles=", ".join(Role.values))
        print(invitations.invite(system_user(), role, person))
