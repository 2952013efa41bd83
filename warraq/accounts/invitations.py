"""Links that work once, to make an account or to set its password."""

from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from lexicon.errors import Refused
from lexicon.models import User
from lexicon.roles import Role, require, system_user
from warraq.accounts.people import people
from warraq.models import Invitation, digest_of, new_secret

LINKS_LAST = timedelta(days=7)


def invite(actor: User, role: str, user: User | None = None) -> str:
    """The link, which is only a path if the site has no public address. With a user, it sets the password."""
    require(actor, Role.ADMIN)
    if user and not user.is_active:
        raise Refused("%(name)s may not sign in. Allow that first.", name=user.username)
    if user:
        Invitation.objects.filter(user=user).delete()
    secret, digest = new_secret()
    expiry = timezone.now() + LINKS_LAST
    Invitation.objects.create(digest=digest, role=role, user=user, invited_by=actor, expires_at=expiry)
    return settings.PUBLIC_URL + reverse("join", args=[secret])


def has_admin() -> bool:
    return people().filter(role=Role.ADMIN, is_active=True).exists()


def first_admin_link() -> str | None:
    """A new link while there is no admin; it replaces those printed before."""
    if has_admin():
        return None
    Invitation.objects.filter(invited_by=system_user(), role=Role.ADMIN, user=None).delete()
    return invite(system_user(), Role.ADMIN)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now()).order_by("pk")


def claim_invitation(secret: str) -> Invitation | None:
    """The invitation, locked until the transaction ends so that it is used once."""
    return open_invitations().select_for_update().filter(digest=digest_of(secret)).first()


def clear_expired_invitations() -> None:
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
