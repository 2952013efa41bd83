"""The people who use the site, and the rules that the admin sets for them."""

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _

SYSTEM_USERNAME = "(command line)"  # no form accepts this name, so nobody can take it


class Role(models.TextChoices):
    """In rising order: each may do all that those before it may."""

    READER = "reader", _("Reader")
    LEXICOGRAPHER = "lexicographer", _("Lexicographer")
    EDITOR = "editor", _("Editor")
    ADMIN = "admin", _("Admin")


class User(AbstractUser):
    role = models.CharField(_("Role"), max_length=15, choices=Role, default=Role.READER)

    def __str__(self) -> str:
        return str(_("The system")) if self.username == SYSTEM_USERNAME else self.username


class Policy(models.Model):
    """One row."""

    open_to_readers = models.BooleanField(
        _("Open the site to the public"),
        default=False,
        help_text=_("Anyone may then look up what is published, without signing in."),
    )
    two_reviewers = models.BooleanField(
        _("Require two reviewers"),
        default=False,
        help_text=_("A proposal is then decided only when two people agree, or an editor settles it."),
    )
    first_start_under_way = models.BooleanField(default=False, editable=False)

    @classmethod
    def current(cls) -> "Policy":
        return cls.objects.filter(pk=1).first() or cls(pk=1)
