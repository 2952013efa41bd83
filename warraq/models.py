"""Secrets that let a person in. Only their digests are stored."""

import hashlib
import secrets

from django.db import models
from django.utils import timezone

from lexicon.models import User
from lexicon.roles import Role


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_secret() -> tuple[str, str]:
    secret = secrets.token_urlsafe(32)
    return secret, digest_of(secret)


class Invitation(models.Model):
    """A link that works once: to make an account in a role or, given a user, to set a new password."""

    digest = models.CharField(max_length=64, unique=True)
    role = models.CharField(max_length=15, choices=Role)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    invited_by = models.ForeignKey(User, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()


class Token(models.Model):
    digest = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
