"""The write paths for accounts and for the site's policy."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.forms.models import model_to_dict
from django.utils.translation import gettext_lazy as _

from lexicon.changes import change_kind, record_change
from lexicon.errors import Refused
from lexicon.models import Change, Policy, User
from lexicon.models.people import SYSTEM_USERNAME
from lexicon.roles import Role, require
from warraq.models import Invitation


def people() -> QuerySet[User]:
    return User.objects.exclude(username=SYSTEM_USERNAME).order_by("-is_active", "username")


@transaction.atomic
def change_access(actor: User, user_id: int, role: str, is_active: bool) -> User:
    require(actor, Role.ADMIN)
    admins = list(people().filter(role=Role.ADMIN, is_active=True).select_for_update(no_key=True))
    user = people().select_for_update(no_key=True).get(pk=user_id)
    if admins == [user] and (role != Role.ADMIN or not is_active):
        raise Refused("The site needs at least one admin.")
    if role != Role.ADMIN or not is_active:
        Invitation.objects.filter(invited_by=user).delete()
    if not is_active:
        Invitation.objects.filter(user=user).delete()
    _update(actor, "account.access", f"user:{user.pk}", user, {"role": role, "is_active": is_active})
    return user


@transaction.atomic
def change_policy(actor: User, **choices: bool) -> Policy:
    require(actor, Role.ADMIN)
    policy = Policy.objects.select_for_update().get_or_create(pk=1)[0]
    _update(actor, "site.policy", "site", policy, choices)
    return policy


def _update(actor: User, kind: str, subject: str, row: User | Policy, values: dict[str, Any]) -> None:
    before = model_to_dict(row, list(values))
    if before != values:
        for name, value in values.items():
            setattr(row, name, value)
        row.save(update_fields=list(values))
        record_change(actor, kind, [subject], before, values | {"_name": getattr(row, "username", "")})


def _access_in_words(access: dict[str, Any]) -> dict[str, Any]:
    state = _("May sign in") if access["is_active"] else _("May not sign in")
    return {"name": access.get("_name"), "role": Role(access["role"]).label, "state": state}


def _policy_in_words(policy: dict[str, Any]) -> dict[str, Any]:
    words = {True: _("Yes"), False: _("No")}
    fields = (field for field in Policy._meta.fields if field.name in policy)
    return {field.name: f"{field.verbose_name}: {words[policy[field.name]]}" for field in fields}


@change_kind("account.access", _("Changed an account"), _access_in_words)
def _undo_access(actor: User, change: Change) -> None:
    change_access(actor, int(change.subjects[0].removeprefix("user:")), **change.before)


@change_kind("site.policy", _("Changed the site's settings"), _policy_in_words)
def _undo_policy(actor: User, change: Change) -> None:
    change_policy(actor, **change.before)
