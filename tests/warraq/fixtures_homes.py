"""Whole homes, run by the `warraq` command in other processes."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from benchmarks.browsing import free_port
from tests.settings import CHECKOUT, SERVICES_HOME
from warraq.backups.writing import write_backup
from warraq.services.programs import program


class Home:
    def __init__(self, settings, parent=None):
        # Not under pytest's own folder, which Postgres's user may not enter when the tests run as root.
        self.path, self.port, self.started = Path(tempfile.mkdtemp(dir=parent)), free_port(), []
        (self.path / "programs").symlink_to(Path(program(SERVICES_HOME, "postgres")).parents[1])
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "warraq.settings",
            "WARRAQ_HOME": str(self.path),
            "WARRAQ_CACHE": str(settings.CACHE),
            "WARRAQ_MIRROR": str(settings.MIRROR or ""),
        }
        self.python, self.options = [sys.executable], {"cwd": CHECKOUT}
        self.url = f"http://127.0.0.1:{self.port}"

    def command(self, *arguments, **options):
        command = [*self.python, "-m", "warraq", *map(str, arguments)]
        return subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, text=True, **self.options, **options
        )

    def run(self, *arguments):
        process = self.command(*arguments)
        output = process.communicate()[0]
        assert process.returncode == 0
        return output

    def start(self):
        self.started.append(process := self.command("start", "--port", str(self.port)))
        assert self.url in process.stdout.readline()
        return process

    def processes(self):
        """Every living process that was started for this home."""
        mine = []
        for process in psutil.process_iter(["environ", "cwd", "status"]):
            home = (process.info["environ"] or {}).get("WARRAQ_HOME", "")
            if process.info["status"] != "zombie" and str(self.path) in f"{home} {process.info['cwd']}":
                mine.append(process)
        return mine

    def remove(self):
        for process in self.started:
            process.send_signal(signal.SIGINT)
            process.communicate()
        shutil.rmtree(self.path)


@pytest.fixture
def own_home(settings, django_db_modify_db_settings):
    """It borrows the programs of the tests' own services, which must therefore have been started."""
    yield (home := Home(settings))
    home.remove()


@pytest.fixture
def small_backup(transactional_db, queue, tmp_path):
    """A backup of the small wordnet and its queue, to fill a home without any download."""
    write_backup(tmp_path / "small.zip", lambda *_: None)
    return tmp_path / "small.zip"
