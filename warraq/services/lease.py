"""Keep the private services up while any command needs them; the last to leave stops them."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from warraq.services import postgres, redis
from warraq.services.daemon import Daemon


@contextmanager
def private_services(home: Path) -> Iterator[None]:
    with (home / "services.users").open("w") as users:
        try:
            with _turn(home):
                fcntl.flock(users, fcntl.LOCK_SH)
            _ensure_running(home)
            yield
        finally:
            with _turn(home):
                fcntl.flock(users, fcntl.LOCK_UN)
                if not is_held(home / "services.users"):
                    for service in _wanted():
                        service.stop(home)


def revive(home: Path) -> None:
    if any(Daemon(home, service.NAME).process() is None for service in _wanted()):
        _ensure_running(home)


def _ensure_running(home: Path) -> None:
    with _turn(home):
        for service in _wanted():
            service.ensure_running(home)


def is_held(lock: Path) -> bool:
    with lock.open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


def _wanted() -> list[ModuleType]:
    named = {"DATABASE_URL": postgres, "REDIS_URL": redis}
    return [service for variable, service in named.items() if not os.environ.get(variable)]


@contextmanager
def _turn(home: Path) -> Iterator[None]:
    with (home / "services.turn").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
