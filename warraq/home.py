"""The home folder: where it is, and the secret and sockets that belong to it."""

import hashlib
import os
import secrets
from pathlib import Path

import platformdirs

from workers.errors import Failure

_LONGEST_SOCKET_FOLDER = 75  # a socket's whole path is limited to about 100 bytes


def home_folder() -> Path:
    default = "/var/lib/warraq" if os.geteuid() == 0 else platformdirs.user_data_dir("warraq")
    home = Path(os.environ.get("WARRAQ_HOME") or default).expanduser().resolve()
    home.parent.mkdir(parents=True, exist_ok=True)
    home.mkdir(mode=0o700, exist_ok=True)
    return home


def secret_key(home: Path) -> str:
    """This home's own random key, made on first use."""
    path = home / "secret-key"
    if not path.exists():
        draft = home / f"secret-key.{secrets.token_hex(8)}"
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(64))
        try:
            # Linking fails if another process got there first, so all of them read the same key.
            path.hardlink_to(draft)
        except FileExistsError:
            pass
        finally:
            draft.unlink()
    return path.read_text().strip()


def socket_folder(home: Path) -> Path:
    if len(bytes(home / "sockets")) <= _LONGEST_SOCKET_FOLDER:
        return home / "sockets"
    return Path("/tmp") / f"warraq-{hashlib.sha256(bytes(home)).hexdigest()[:16]}"


def make_socket_folder(home: Path) -> Path:
    folder = socket_folder(home)
    folder.mkdir(exist_ok=True)
    if folder.lstat().st_uid != os.geteuid():
        raise Failure("%(folder)s belongs to another user; remove it and try again.", folder=folder)
    folder.chmod(0o711)
    return folder
