"""People, invitations, tokens and the site's policy in the REST API."""

from typing import Any, cast

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from lexicon.api.checking import checked
from lexicon.models import Policy, User
from lexicon.roles import Role
from warraq.accounts import invitations, people, tokens
from warraq.models import Invitation, Token


class PersonSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        read_only_fields = ["id", "username", "last_login"]
        fields = [*read_only_fields, "role", "is_active"]

    def update(self, user: User, validated_data: dict[str, Any]) -> User:
        access = {"role": user.role, "is_active": user.is_active, **validated_data}
        return people.change_access(self.context["request"].user, user.pk, **access)


class InvitationSerializer(serializers.Serializer[Any]):
    role = serializers.ChoiceField(Role.choices, write_only=True)
    link = serializers.CharField(read_only=True)


class PersonViewSet(mixins.UpdateModelMixin, viewsets.ReadOnlyModelViewSet[User]):
    role = Role.ADMIN
    queryset = people.people()
    serializer_class = PersonSerializer

    @action(detail=False, methods=["post"], serializer_class=InvitationSerializer)
    def invite(self, request: Request) -> Response:
        return self._link(checked(InvitationSerializer, request.data)["role"])

    @extend_schema(request=None, responses=InvitationSerializer)
    @action(detail=True, methods=["post"], url_path="reset-password")
    def reset_password(self, request: Request, pk: str) -> Response:
        user = self.get_object()
        return self._link(user.role, user)

    def _link(self, role: str, user: User | None = None) -> Response:
        link = invitations.invite(cast(User, self.request.user), role, user)
        return Response({"link": self.request.build_absolute_uri(link)})


class OpenInvitationSerializer(serializers.ModelSerializer[Invitation]):
    class Meta:
        model = Invitation
        fields = ["id", "role", "user", "invited_by", "expires_at"]


class InvitationViewSet(mixins.ListModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet[Invitation]):
    """The links that have not been used yet. Deleting one withdraws it."""

    role = Role.ADMIN
    queryset = Invitation.objects.none()
    serializer_class = OpenInvitationSerializer

    def get_queryset(self) -> Any:
        return invitations.open_invitations()


class TokenSerializer(serializers.ModelSerializer[Token]):
    class Meta:
        model = Token
        fields = ["id", "user", "name", "created_at"]


class TokenViewSet(mixins.ListModelMixin, mixins.DestroyModelMixin, viewsets.GenericViewSet[Token]):
    """One's own tokens; an admin sees everyone's. New ones are made on the account page."""

    role = Role.READER
    permission_classes = [IsAuthenticated]
    queryset = Token.objects.none()
    serializer_class = TokenSerializer

    def get_queryset(self) -> Any:
        user = cast(User, self.request.user)
        return Token.objects.all() if user.role == Role.ADMIN else user.tokens.all()

    def perform_destroy(self, token: Token) -> None:
        tokens.revoke_token(cast(User, self.request.user), token.pk)


class PolicySerializer(serializers.ModelSerializer[Policy]):
    class Meta:
        model = Policy
        fields = ["open_to_readers", "two_reviewers"]

    def update(self, policy: Policy, validated_data: dict[str, Any]) -> Policy:
        return people.change_policy(self.context["request"].user, **validated_data)


class PolicyView(generics.RetrieveUpdateAPIView[Policy]):
    role = Role.ADMIN
    serializer_class = PolicySerializer

    def get_object(self) -> Policy:
        return Policy.current()


router = SimpleRouter()
router.register("people", PersonViewSet)
router.register("invitations", InvitationViewSet)
router.register("tokens", TokenViewSet)
urlpatterns = [path("policy/", PolicyView.as_view()), *router.urls]
