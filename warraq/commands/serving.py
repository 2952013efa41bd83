"""Commands that run the site."""

from typing import Annotated

import typer

from warraq.commands.groups import app
from warraq.session import site
from workers.errors import Failure

LOOPBACK = "127.0.0.1"


@app.command()
def start(port: Annotated[int, typer.Option(min=1, max=65535)] = 8000) -> None:
    """Run everything in the foreground; an empty home is filled while the site answers."""
    from filelock import FileLock, Timeout

    from warraq.home import home_folder

    home = home_folder()
    try:
        lock = FileLock(home / "start.lock").acquire(timeout=1)
    except Timeout:
        raise Failure("Warraq is running already in %(home)s.", home=home) from None
    with lock, site():
        from warraq import first_start
        from warraq.processes import web_server, workers
        from warraq.supervisor import is_listening, supervise

        web = web_server(home, f"{LOOPBACK}:{port}")
        processes = [web, *workers(home)]
        for left_over in processes:
            left_over.stop()
        if is_listening(LOOPBACK, port):
            raise Failure("Port %(port)s is in use; choose another with --port.", port=port)

        def announce() -> None:
            web.daemon.wait_until(lambda: is_listening(LOOPBACK, port))
            _print_addresses(f"http://{LOOPBACK}:{port}")

        first_start.begin_if_empty()
        supervise(home, processes, announce)


def _print_addresses(local: str) -> None:
    from django.conf import settings

    from warraq.accounts.people import first_admin_link

    address = settings.PUBLIC_URL or local
    print(f"Warraq is at {address}/", flush=True)
    if link := first_admin_link():
        print(f"Create the first admin at {address}{link}", flush=True)


@app.command()
def invite(
    role: Annotated[str, typer.Option(help="reader, lexicographer, editor or admin")] = "admin",
    user: Annotated[str, typer.Option(help="Reset this person's password instead.")] = "",
) -> None:
    """Print the path of a one-time link that makes an account or resets a password."""
    with site():
        from django.conf import settings

        from lexicon.roles import Role, system_user
        from warraq.accounts import people

        person = people.people().filter(username=user).first()
        if user and person is None:
            raise Failure("There is no account called %(name)s.", name=user)
        if role not in Role.values:
            raise Failure("The role must be one of %(roles)s.", roles=", ".join(Role.values))
        print(settings.PUBLIC_URL + people.invite(system_user(), role, person))
