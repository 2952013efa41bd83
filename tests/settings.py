"""The product's settings, in a home of the tests' own whatever the environment names."""

import hashlib
import os
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent
# Each checkout, and each process of a parallel run, has its own Postgres and Redis.
_OWNER = f"{os.geteuid()} {CHECKOUT} {os.environ.get('PYTEST_XDIST_WORKER', 'gw0')}"
SERVICES_HOME = Path(f"/tmp/warraq-tests-{hashlib.sha256(_OWNER.encode()).hexdigest()[:8]}")

for variable in [name for name in os.environ if name.startswith("WARRAQ_")] + ["DATABASE_URL", "REDIS_URL"]:
    os.environ.pop(variable, None)
os.environ["WARRAQ_HOME"] = str(SERVICES_HOME)
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright runs an event loop in the tests' thread

from warraq.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
LANGUAGE_CODE = "en"
WHITENOISE_AUTOREFRESH = True  # spares each test client a scan of the static files
