"""The entry point of the web server."""

import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
# Each core has a web process already. While a job runs, BLAS's threads would only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
application = get_wsgi_application()
get_resolver().check()  # imports the views now, so that the first visitor does not wait for them
# A full collection walks every lexicon in memory, and held up one request in a few dozen for 0.2 s.
gc.freeze()
gc.set_threshold(20_000, 20, 100)
