"""Install from a wheel and from a git URL, outside the checkout, and work as an ordinary user."""

import os
import pwd
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.settings import CHECKOUT
from tests.warraq.journeys import accept_first_card_and_find_it_exported, join_as_first_admin

pytestmark = pytest.mark.installation


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def environment():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        # The system's Python, since an ordinary user may not be able to read the one that runs the tests.
        python = shutil.which("python3", path=f"/usr/bin:{os.environ['PATH']}")
        subprocess.run([python, "-m", "venv", "--without-pip", folder], check=True)
        yield Path(folder)


@pytest.fixture(params=["wheel", "git"])
def installed(request, environment, own_home, tmp_path):
    python, source = environment / "bin" / "python", f"git+{CHECKOUT.as_uri()}"
    if request.param == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, CHECKOUT)
        [source] = tmp_path.glob("*.whl")
    pip("--python", python, "install", "--no-compile", "--constraint", CHECKOUT / "requirements.lock", source)
    own_home.python, own_home.options = [python], {"cwd": own_home.path}
    own_home.environment |= {"HOME": str(own_home.path), "WARRAQ_CACHE": "", "PYTHONPATH": ""}
    (own_home.path / "programs").unlink()
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        os.chown(own_home.path, nobody.pw_uid, nobody.pw_gid)
        own_home.options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    yield own_home
    pip("--python", python, "uninstall", "--yes", "warraq")


def test_an_installed_warraq_does_its_main_job(installed, small_backup, browser, tmp_path):
    installed.run("restore", shutil.copyfile(small_backup, installed.path / "backup.zip"))
    (installed.path / "words.csv").write_text("arabic,english\nمُصْحَف,book\nبَيْرَق,flag\n")
    installed.run("import", "lexicon", "words.csv")
    link = re.search(r"http\S+", installed.start().stdout.readline())[0]
    installed.run("run", "propose")
    with browser.new_context(locale="ar") as context:
        page = context.new_page()
        page.goto(installed.url)
        assert page.get_by_role("heading").text_content() == "تسجيل الدخول"
        assert page.evaluate("document.fonts.load('1rem Amiri').then(faces => faces[0].status)") == "loaded"
        page.get_by_role("button", name="English").click()
        join_as_first_admin(page, link)
        accept_first_card_and_find_it_exported(page, installed.url, tmp_path)
