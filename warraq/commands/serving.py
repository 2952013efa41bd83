"""Commands that run the site."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from urllib.parse import urljoin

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
        from warraq.processes import is_listening, web_server, workers
        from warraq.supervisor import supervise

        web = web_server(home, f"{LOOPBACK}:{port}")
        processes = [web, *workers(home)]
        for left_over in processes:
            left_over.stop()
        if is_listening(LOOPBACK, port):
            raise Failure("Port %(port)s is in use; choose another with --port.", port=port)

        def announce() -> None:
            web.daemon.wait_until(lambda: is_listening(LOOPBACK, port))
            _print_addresses(f"http://{LOOPBACK}:{port}", with_link=True)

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
        # A service's output is its log, which is no place for a link that makes an admin.
        _print_addresses(f"http://{LOOPBACK}:{bind.rpartition(':')[2]}", with_link=sys.stdout.isatty())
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


def _print_addresses(local: str, with_link: bool) -> None:
    from django.conf import settings

    from warraq.accounts.invitations import first_admin_link, has_admin

    print(f"Warraq is at {settings.PUBLIC_URL or local}/", flush=True)
    if with_link and (link := first_admin_link()):
        print(f"Create the first admin at {urljoin(local, link)}", flush=True)
    elif not has_admin():
        print("There is no admin yet. `warraq invite` prints a link that makes one.", flush=True)
