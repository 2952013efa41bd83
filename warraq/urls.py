"""Every address of the site."""

from csp.decorators import csp_update
from django.urls import include, path
from django.views.decorators.http import require_POST
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.routers import SimpleRouter

from lexicon.roles import EVERYONE, Role, allow
from warraq import api, views
from workers import views as job_views
from workers.api import JobViewSet

APPS = ("synsets", "corpus", "history", "lexicon")


class SchemaView(SpectacularAPIView):
    role = Role.READER


class SchemaPage(SpectacularSwaggerSplitView):
    role = Role.READER
    url_name = "schema"
    template_name = "api.html"


router = SimpleRouter()
router.register("jobs", JobViewSet)
router.register("people", api.PersonViewSet)
router.register("tokens", api.TokenViewSet)

_api = [
    path("", csp_update({"style-src": ["'self'", "'unsafe-inline'"]})(SchemaPage.as_view()), name="api"),
    path("schema/", SchemaView.as_view(), name="schema"),
    path("policy/", api.PolicyView.as_view()),
    path("data-sets/", api.DataSetsView.as_view()),
    *router.urls,
    *(path("", include(f"{app}.api.urls")) for app in APPS),
]
# The workers know no roles, so their pages get them here.
_jobs = [
    path("", allow(Role.ADMIN)(job_views.jobs), name="jobs"),
    path("new/<slug:name>/", allow(Role.ADMIN)(job_views.new_job), name="new_job"),
    path("activity/", allow(Role.LEXICOGRAPHER)(job_views.activity), name="activity"),
    path("<int:pk>/", allow(Role.LEXICOGRAPHER)(job_views.job), name="job"),
    path("<int:pk>/cancel/", allow(Role.LEXICOGRAPHER)(job_views.cancel), name="cancel"),
    path("<int:pk>/retry/", allow(Role.LEXICOGRAPHER)(job_views.retry), name="retry"),
]
urlpatterns = [
    path("", views.home, name="home"),
    path("data/", views.data, name="data"),
    path("credits/", views.credits, name="credits"),
    path("health/", views.health, name="health"),
    path("health/signed-in/", views.signed_in, name="signed_in"),
    path("language/", allow(EVERYONE)(require_POST(set_language)), name="set_language"),
    path("", include("warraq.accounts.views")),
    path("jobs/", include((_jobs, "workers"))),
    path("api/", include(_api)),
    *(path("", include(f"{app}.urls")) for app in APPS),
]
