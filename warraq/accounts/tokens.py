"""API tokens."""

from drf_spectacular.authentication import TokenScheme
from rest_framework import authentication, exceptions

from lexicon.models import User
from lexicon.roles import Role, require
from warraq.models import Token, digest_of, new_secret


def create_token(user: User, name: str) -> str:
    secret, digest = new_secret()
    Token.objects.create(user=user, name=name, digest=digest)
    return secret


def revoke_token(actor: User, token_id: int) -> None:
    token = Token.objects.get(pk=token_id)
    require(actor, Role.READER if token.user_id == actor.pk else Role.ADMIN)
    token.delete()


class TokenAuthentication(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = (
            Token.objects.select_related("user").filter(digest=digest_of(key), user__is_active=True).first()
        )
        if token is None:
            raise exceptions.AuthenticationFailed
        return token.user, token


class _Scheme(TokenScheme):
    target_class = "warraq.accounts.tokens.TokenAuthentication"
