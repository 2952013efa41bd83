"""Every address of the site."""

from django.urls import include, path
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from lexicon.roles import EVERYONE, Role, allow
from warraq import views
from workers import views as job_views

APPS = ("synsets", "corpus", "history", "lexicon")
_API = ("warraq.api", "warraq.accounts.api", "warraq.health.api", "workers.api")

handler400 = "warraq.refusals.bad_request"
handler500 = "warraq.refusals.server_error"

# The workers know no roles, so their pages get them here.
_jobs = [
    path("", allow(Role.ADMIN)(job_views.jobs), name="jobs"),
    path("new/", allow(Role.ADMIN)(job_views.kinds), name="kinds"),
    path("new/<slug:name>/", allow(Role.ADMIN)(job_views.new_job), name="new_job"),
    path("<int:pk>/", allow(Role.LEXICOGRAPHER)(job_views.job), name="job"),
    path("<int:pk>/cancel/", allow(Role.LEXICOGRAPHER)(job_views.cancel), name="cancel"),
    path("<int:pk>/retry/", allow(Role.LEXICOGRAPHER)(job_views.retry), name="retry"),
]
urlpatterns = [
    path("", views.home, name="home"),
    path("data/", views.data, name="data"),
    path("credits/", views.credits, name="credits"),
    path("language/", allow(EVERYONE)(require_POST(set_language)), name="set_language"),
    path("", include("warraq.health.views")),
    path("", include("warraq.accounts.views")),
    path("jobs/", include((_jobs, "workers"))),
    path(
        "api/",
        include([path("", include(module)) for module in (*_API, *(f"{app}.api.urls" for app in APPS))]),
    ),
    *(path("", include(f"{app}.urls")) for app in APPS),
]
