"""Commands that run the site."""

from pathlib import Path
from tempfile import TemporaryDirectory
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


@app.command()
def serve(bind: Annotated[str, typer.Option(help="The address and port.")] = f"{LOOPBACK}:8000") -> None:
    """Run the web server alone, for a team whose workers run elsewhere."""
    with site(), TemporaryDirectory() as records:
        from django.conf import settings

        from warraq import first_start
        from warraq.processes import web_server
        from warraq.supervisor import supervise

        first_start.begin_if_empty()
        _print_addresses(f"http://{LOOPBACK}:{bind.rpartition(':')[2]}")
        supervise(settings.HOME, [web_server(Path(records), bind, logs_to_file=False)])


@app.command()
def worker(
    shards: Annotated[
        int | None, typer.Option(min=1, help="Shards at once; by default, the cores less one.")
    ] = None,
) -> None:
    """Run a worker alone. Any number may share one home folder, Postgres and Redis."""
    with site(), TemporaryDirectory() as records:
        from django.conf import settings

        from warraq.processes import workers
        from warraq.supervisor import supervise

        supervise(settings.HOME, workers(Path(records), shards, logs_to_file=False))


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
