"""Run the home's own Redis on a Unix socket. It saves nothing: the job rows are the truth."""

import socket
from pathlib import Path

from warraq.home import make_socket_folder, socket_folder
from warraq.services.daemon import Daemon
from warraq.services.programs import program

NAME = "redis"


def address(home: Path) -> Path:
    return socket_folder(home) / "redis"


def ensure_running(home: Path) -> None:
    daemon = Daemon(home, NAME)
    if daemon.process() is None:
        make_socket_folder(home)
        listen = ["--port", "0", "--unixsocket", str(address(home)), "--unixsocketperm", "600"]
        daemon.start([program(home, "redis-server"), *listen, "--save", ""], cwd=home, start_new_session=True)
    daemon.wait_until(lambda: _answers(home))


def stop(home: Path) -> None:
    Daemon(home, NAME).stop(patience=0)


def _answers(home: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(address(home))) == 0
