"""The periods, with how much of the corpus each holds."""

from dataclasses import asdict

from django import forms
from django.contrib import messages
from django.db.models import Count, Sum
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _

from corpus.models import Period, Text
from corpus.texts.forms import PeriodForm
from corpus.texts.periods import MOST_PERIODS, PeriodEdit, current_periods, revision_of, set_periods
from lexicon.errors import Refused, Stale
from lexicon.roles import Role, SignedInRequest, allow

PeriodForms = forms.formset_factory(PeriodForm, can_delete=True, can_delete_extra=False, max_num=MOST_PERIODS)


@allow(Role.READER)
def periods(request: SignedInRequest) -> HttpResponse:
    current, problem = current_periods(), ""
    rows = PeriodForms(request.POST or None, initial=[asdict(period) for period in current])
    if rows.is_valid():
        try:
            seen = forms.IntegerField().clean(request.POST.get("revision"))
            set_periods(request.user, [_edit(row) for row in rows if _is_kept(row)], seen)
        except (Refused, Stale) as error:
            problem = error.sentence(_)
        except forms.ValidationError as error:
            problem = error.messages[0]
        else:
            messages.success(request, _("The periods were saved."))
            return redirect("corpus:periods")
    context = {"rows": rows, "revision": revision_of(current), "problem": problem, "periods": _sized(request)}
    return render(request, "corpus/periods.html", context, status=400 if rows.is_bound else 200)


def _is_kept(row: PeriodForm) -> bool:
    return bool(row.cleaned_data) and not row.cleaned_data.get("DELETE")


def _edit(row: PeriodForm) -> PeriodEdit:
    return PeriodEdit(*(row.cleaned_data[name] for name in ("name_ar", "name_en", "last_year")))


def _sized(request: SignedInRequest) -> list[dict[str, object]]:
    dated = Text.objects.visible_to(request.user).exclude(year_ah=None)
    years = list(dated.order_by().values_list("year_ah").annotate(Count("pk"), Sum("words")))
    sized = []
    for period in Period.objects.all():
        own = [row for row in years if period.years[0] <= row[0] <= period.years[1]]
        sized.append(
            {"period": period, "texts": sum(row[1] for row in own), "words": sum(row[2] for row in own)}
        )
    return sized


urlpatterns = [path("periods/", periods, name="periods")]
