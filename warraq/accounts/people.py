"""The write paths for accounts and for the site's policy."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.forms.models import model_to_dict
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lexicon.changes import change_kind, record_change
from lexicon.errors import Refused
from lexicon.models import Change, Policy, User
from lexicon.roles import SYSTEM_USERNAME, Role, require, system_user
from warraq.models import Invitation, digest_of, new_secret

LINKS_LAST = timedelta(days=7)


def people() -> QuerySet[User]:
    return User.objects.exclude(username=SYSTEM_USERNAME).order_by("-is_active", "username")


def invite(actor: User, role: str, user: User | None = None) -> str:
    """The path of a one-time link. With a user, it sets that user's password."""
    require(actor, Role.ADMIN)
    if user:
        Invitation.objects.filter(user=user).delete()
    secret, digest = new_secret()
    expiry = timezone.now() + LINKS_LAST
    Invitation.objects.create(digest=digest, role=role, user=user, invited_by=actor, expires_at=expiry)
    return reverse("join", args=[secret])


def first_admin_link() -> str | None:
    """A new link while there is no admin; it replaces those printed before."""
    if people().filter(role=Role.ADMIN, is_active=True).exists():
        return None
    Invitation.objects.filter(invited_by=system_user(), role=Role.ADMIN, user=None).delete()
    return invite(system_user(), Role.ADMIN)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def claim_invitation(secret: str) -> Invitation | None:
    """The invitation, locked until the transaction ends so that it is used once."""
    return open_invitations().select_for_update().filter(digest=digest_of(secret)).first()


@transaction.atomic
def change_access(actor: User, user_id: int, role: str, is_active: bool) -> User:
    require(actor, Role.ADMIN)
    admins = list(people().filter(role=Role.ADMIN, is_active=True).select_for_update(no_key=True))
    user = people().select_for_update(no_key=True).get(pk=user_id)
    if admins == [user] and (role != Role.ADMIN or not is_active):
        raise Refused("The site needs at least one admin.")
    if role != Role.ADMIN or not is_active:
        Invitation.objects.filter(invited_by=user).delete()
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
        record_change(actor, kind, [subject], before, values)


@change_kind("account.access", _("Changed an account"))
def _undo_access(actor: User, change: Change) -> None:
    change_access(actor, int(change.subjects[0].removeprefix("user:")), **change.before)


@change_kind("site.policy", _("Changed the site's settings"))
def _undo_policy(actor: User, change: Change) -> None:
    change_policy(actor, **change.before)
