"""Run the home's own Postgres on a Unix socket."""

import os
import pwd
import shutil
import signal
import subprocess
import time
from pathlib import Path
from typing import Any

import psutil
import psycopg

from warraq.home import make_socket_folder, socket_folder
from warraq.services.daemon import Daemon
from warraq.services.programs import program
from workers.errors import Failure

NAME = "postgres"
USER = "warraq"
DATABASE = "postgres"
_OPTIONS = {
    "listen_addresses": "",
    "shared_buffers": "256MB",
    "work_mem": "32MB",
    "maintenance_work_mem": "256MB",
    "max_wal_size": "2GB",
    "random_page_cost": "1.1",
    "default_toast_compression": "lz4",
    "jit": "off",
    # A failed statement and its row may hold a session's key or a password's hash.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
}


def address(home: Path) -> Path:
    return socket_folder(home) / "postgres"


def ensure_running(home: Path) -> None:
    daemon = Daemon(home, NAME)
    if daemon.process() is None:
        _launch(home, daemon)
    daemon.wait_until(lambda: _answers(home))


def stop(home: Path) -> None:
    Daemon(home, NAME).stop(signal.SIGINT)  # Postgres's "fast" shutdown


def _launch(home: Path, daemon: Daemon) -> None:
    _let_in(home)
    make_socket_folder(home)
    data, sockets = home / "postgres", _own_folder(address(home))
    if not data.exists():
        _create(home, data)
    _clear_after_crash(data, sockets)
    options = [f"--{name}={value}" for name, value in _OPTIONS.items()]
    command = [program(home, "postgres"), "-D", str(data), "-k", f'"{sockets}"', *options]
    daemon.start(command, start_new_session=True, **_as_owner())


def _create(home: Path, data: Path) -> None:
    draft = home / "postgres.new"
    shutil.rmtree(draft, ignore_errors=True)
    command = [program(home, "initdb"), "-D", str(_own_folder(draft)), "-U", USER, "--auth=trust"]
    locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
    done = subprocess.run([*command, *locale], capture_output=True, text=True, **_as_owner())
    if done.returncode:
        raise Failure("Postgres could not be set up: %(cause)s", cause=" ".join(done.stderr.split()))
    draft.rename(data)


def _clear_after_crash(data: Path, sockets: Path) -> None:
    """Wait for a killed server's sessions to notice, then drop its locks, whose id may be reused."""
    if not (data / "postmaster.pid").exists():
        return
    deadline = time.monotonic() + 60
    while any(
        each.info["cwd"] == str(data) and each.info["name"] == "postgres"
        for each in psutil.process_iter(["cwd", "name"])
    ):
        if time.monotonic() > deadline:
            raise Failure("Another Postgres is still using %(folder)s.", folder=data)
        time.sleep(0.1)
    for lock in (data / "postmaster.pid", *sockets.glob("*.lock")):
        lock.unlink(missing_ok=True)


def _answers(home: Path) -> bool:
    try:
        psycopg.connect(host=str(address(home)), port=5432, user=USER, dbname=DATABASE).close()
    except psycopg.OperationalError:
        return False
    return True


def _as_owner() -> dict[str, Any]:
    """Postgres refuses to run as root, so under root it alone drops to `nobody`."""
    if os.geteuid():
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": [], "cwd": "/"}


def _own_folder(folder: Path) -> Path:
    folder.mkdir(mode=0o700, exist_ok=True)
    if owner := _as_owner():
        os.chown(folder, owner["user"], owner["group"])
    return folder


def _let_in(home: Path) -> None:
    """Let Postgres's user pass through the home, whose parents are never loosened."""
    if not (owner := _as_owner()):
        return
    if subprocess.run(["test", "-x", str(home.parent)], **owner).returncode:
        raise Failure(
            "Under root, Postgres runs as the user nobody, who cannot reach %(home)s; "
            "set WARRAQ_HOME to a folder such as /var/lib/warraq.",
            home=home,
        )
    if subprocess.run(["test", "-x", str(home)], **owner).returncode:
        os.chown(home, -1, owner["group"])
        home.chmod(home.stat().st_mode | 0o010)
