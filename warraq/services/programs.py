"""Install Postgres and Redis from conda-forge, once for each home."""

import ctypes
import os
import sys
from pathlib import Path

from lexicon.conda import install_packages

SPECS = ("postgresql 17.*", "redis-server")


def program(home: Path, name: str) -> str:
    prefix = home / "programs"
    if not (prefix / "installed").exists():
        print("Installing Postgres and Redis from conda-forge…", file=sys.stderr)
        # Under root, Postgres runs as another user, who must be able to read its programs.
        umask = os.umask(0o022)
        try:
            install_packages(SPECS, prefix)
        finally:
            os.umask(umask)
        (prefix / "installed").touch()
    return str(prefix / "bin" / name)


def lend_openmp(home: Path) -> None:
    """LightGBM needs libgomp, which a machine with no compiler often lacks. Postgres's packages bring it."""
    if (bundled := home / "programs" / "lib" / "libgomp.so.1").exists():
        ctypes.CDLL(str(bundled))
