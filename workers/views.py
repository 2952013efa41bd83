"""The job pages."""

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from workers import launch
from workers.models import Job
from workers.registry import job_kinds, listed_kinds
from workers.settings import plain_settings


def jobs(request: HttpRequest) -> HttpResponse:
    listed = Job.objects.select_related("actor").defer("log")
    if state := request.GET.get("state", ""):
        listed = listed.filter(state=state)
    page = Paginator(listed, 25).get_page(request.GET.get("page"))
    busy = any(not job.is_finished for job in page)
    return render(request, "workers/jobs.html", {"page": page, "state": state, "busy": busy})


def kinds(request: HttpRequest) -> HttpResponse:
    return render(request, "workers/kinds.html", {"kinds": listed_kinds()})


def new_job(request: HttpRequest, name: str) -> HttpResponse:
    kind = job_kinds().get(name)
    if kind is None or not kind.listed:
        raise Http404
    form = (kind.form or forms.Form)(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(launch.launch(name, request.user, plain_settings(form)))
    return render(request, "workers/new_job.html", {"kind": kind, "form": form})


def job(request: HttpRequest, pk: int) -> HttpResponse:
    shown = get_object_or_404(Job.visible_to(request.user), pk=pk)
    return render(
        request, "workers/job.html", {"job": shown, "may_retry": shown.may_be_retried_by(request.user)}
    )


@require_POST
def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    cancelled = get_object_or_404(Job.visible_to(request.user), pk=pk)
    launch.cancel(cancelled)
    return redirect(cancelled)


@require_POST
def retry(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(launch.retry(get_object_or_404(Job.visible_to(request.user), pk=pk), request.user))
