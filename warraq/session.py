"""Make the site ready for a command, whether or not `start` is running."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from workers.errors import Failure


@contextmanager
def site(workers: bool = False, migrate: bool = True) -> Iterator[None]:
    """With `workers`, other cores share the command's shards even when nothing else is running."""
    import django
    from django.db import OperationalError, connections
    from django.utils import translation

    from warraq.home import home_folder
    from warraq.processes import lent_workers
    from warraq.services.lease import private_services

    home = home_folder()
    with ExitStack() as stack:
        stack.enter_context(private_services(home))
        django.setup()
        stack.callback(connections.close_all)
        translation.activate("en")
        try:
            if migrate and _has_new_migrations():
                _migrate()
            if workers:
                stack.enter_context(lent_workers(home))
            yield
        except OperationalError as error:
            raise Failure("Postgres failed: %(cause)s", cause=" ".join(str(error).split())) from error


def _applied_migrations() -> set[tuple[str, str]]:
    from django.db import connection
    from django.db.migrations.recorder import MigrationRecorder

    return set(MigrationRecorder(connection).applied_migrations())


def _has_new_migrations() -> bool:
    # Comparing names is much quicker than loading every migration, and each command pays for it.
    from django.apps import apps

    written = {
        (config.label, path.stem)
        for config in apps.get_app_configs()
        for path in Path(config.path, "migrations").glob("[0-9]*.py")
    }
    return not written <= _applied_migrations()


def _migrate() -> None:
    from django.core.management import call_command
    from django.db import transaction

    from warraq.backups.schedule import back_up
    from workers.locks import advisory_lock

    with advisory_lock("migrate", wait=True):
        if _has_new_migrations():
            if _applied_migrations():
                print(f"Backed up to {back_up('before-upgrade', lambda *_: None)}.", file=sys.stderr)
            print("Preparing the database…", file=sys.stderr)
            # In one transaction, so that being killed half way leaves nothing half made.
            with transaction.atomic():
                call_command("migrate", verbosity=0, skip_checks=True)
