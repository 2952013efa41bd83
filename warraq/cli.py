"""The `warraq` command."""

import atexit
import gc
import os
import pkgutil
import signal
import sys
from importlib import import_module

from warraq import commands
from warraq.commands.groups import app
from workers.errors import Failure

_DJANGO_COMMANDS = ("check", "makemigrations", "migrate", "shell", "showmigrations", "spectacular")


def main() -> None:
    # Collecting garbage all through Django's imports, and again at exit, was a third of a short command.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # Each unwinds like Ctrl-C, so that the private services are stopped; nohup keeps its meaning.
        if ending != signal.SIGHUP or signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    try:
        if sys.argv[1:2] and sys.argv[1] in _DJANGO_COMMANDS:
            _run_django_command()
        else:
            for module in pkgutil.iter_modules(commands.__path__):
                import_module(f"{commands.__name__}.{module.name}")
            app(prog_name="warraq")
    except (Failure, OSError) as error:
        sys.exit(f"warraq: {error}")


def _run_django_command() -> None:
    from django.core.management import execute_from_command_line

    from warraq.session import site

    with site(migrate=sys.argv[1] == "shell"):
        execute_from_command_line(sys.argv)
