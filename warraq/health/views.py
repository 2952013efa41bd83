"""The health endpoint, the admin's page of checks and backups, and the menu's news of jobs."""

from django.db import connection
from django.http import FileResponse, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path

from lexicon.roles import EVERYONE, Role, SignedInRequest, allow, has_role
from warraq.backups.schedule import KEPT, backups_folder, kept_backup, kept_backups
from warraq.health.checks import checks
from workers.models import Job


@allow(EVERYONE)
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"status": "ok"})


@allow(Role.LEXICOGRAPHER)
def signed_in(request: HttpRequest) -> HttpResponse:
    """The least that a signed-in request costs, which the benchmarks measure every page against."""
    return HttpResponse(status=204)


@allow(Role.LEXICOGRAPHER)
def activity(request: SignedInRequest) -> HttpResponse:
    jobs = Job.objects.filter(state__in=Job.UNFINISHED).defer("log").order_by("-state", "pk")[:3]
    is_unwell = has_role(request.user, Role.ADMIN) and not all(check.is_well for check in checks())
    return render(request, "workers/_activity.html", {"jobs": jobs, "is_unwell": is_unwell})


@allow(Role.ADMIN)
def upkeep(request: HttpRequest) -> HttpResponse:
    context = {"checks": checks(), "backups": kept_backups(), "folder": backups_folder(), "kept": KEPT}
    return render(request, "upkeep.html", context)


@allow(Role.ADMIN)
def backup_file(request: HttpRequest, name: str) -> FileResponse:
    return FileResponse(kept_backup(name).open("rb"), as_attachment=True)


urlpatterns = [
    path("health/", health, name="health"),
    path("health/signed-in/", signed_in, name="signed_in"),
    path("jobs/activity/", activity, name="activity"),
    path("upkeep/", upkeep, name="upkeep"),
    path("upkeep/backups/<str:name>", backup_file, name="backup_file"),
]
