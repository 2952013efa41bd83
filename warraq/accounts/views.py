"""Pages for joining, for one's own account, and for the admin's care of people."""

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from lexicon.models import Policy
from lexicon.redirects import back
from lexicon.roles import EVERYONE, Role, SignedInRequest, allow
from warraq.accounts import invitations, people, tokens
from warraq.accounts.forms import AccessForm, InviteForm, JoinForm, PolicyForm, TokenForm

# A new secret waits in the session for the next page, so that reloading that page makes no second one.
_NEW_TOKEN, _NEW_LINK = "new token", "new link"


@allow(EVERYONE)
@never_cache
@transaction.atomic
def join(request: HttpRequest, secret: str) -> HttpResponse:
    if (invitation := invitations.claim_invitation(secret)) is None:
        sentence = _("This link has been used or has expired. Ask an admin for a new one.")
        return render(request, "refused.html", {"sentence": sentence}, status=404)
    sent = request.POST or None
    form = SetPasswordForm(invitation.user, sent) if invitation.user else JoinForm(sent)
    if not form.is_valid():
        return render(request, "accounts/join.html", {"form": form, "invitation": invitation})
    user = form.save(commit=False)
    if invitation.user is None:
        user.role = invitation.role
    user.save()
    invitation.delete()
    login(request, user, "django.contrib.auth.backends.ModelBackend")
    return redirect("home")


@allow(Role.READER)
@login_required
@never_cache
def account(request: SignedInRequest) -> HttpResponse:
    password_form = PasswordChangeForm(request.user, request.POST if "old_password" in request.POST else None)
    password_form.fields["old_password"].widget.attrs.pop("autofocus")
    token_form = TokenForm(request.POST if "name" in request.POST else None)
    if password_form.is_valid():
        update_session_auth_hash(request, password_form.save())
        messages.success(request, _("Your password was changed."))
        return redirect("account")
    if token_form.is_valid():
        request.session[_NEW_TOKEN] = tokens.create_token(request.user, **token_form.cleaned_data)
        return redirect("account")
    secret = request.session.pop(_NEW_TOKEN, None)
    context = {"password_form": password_form, "token_form": token_form, "secret": secret}
    return render(request, "accounts/account.html", context)


@allow(Role.READER)
@login_required
@require_POST
def revoke_token(request: SignedInRequest, pk: int) -> HttpResponse:
    tokens.revoke_token(request.user, pk)
    messages.success(request, _("The token no longer works."))
    return back(request)


@allow(Role.ADMIN)
@never_cache
def everyone(request: SignedInRequest) -> HttpResponse:
    context = {
        "people": people.people().prefetch_related("tokens"),
        "roles": Role.choices,
        "invitations": invitations.open_invitations().select_related("user"),
        "invite_form": InviteForm(),
        "policy_form": PolicyForm(instance=Policy.current()),
        "new": request.session.pop(_NEW_LINK, None),
    }
    return render(request, "accounts/people.html", context)


@allow(Role.ADMIN)
@require_POST
def invite(request: SignedInRequest) -> HttpResponse:
    if (form := InviteForm(request.POST)).is_valid():
        role = Role(form.cleaned_data["role"])
        _show_next(
            request,
            invitations.invite(request.user, role),
            _("An invitation: %(role)s") % {"role": role.label},
        )
    return redirect("people")


def _show_next(request: HttpRequest, link: str, title: str) -> None:
    request.session[_NEW_LINK] = {"link": request.build_absolute_uri(link), "title": title}


@allow(Role.ADMIN)
@require_POST
def withdraw_invitation(request: SignedInRequest, pk: int) -> HttpResponse:
    invitations.open_invitations().filter(pk=pk).delete()
    messages.success(request, _("The link no longer works."))
    return redirect("people")


@allow(Role.ADMIN)
@require_POST
def reset_password(request: SignedInRequest, pk: int) -> HttpResponse:
    user = people.people().get(pk=pk)
    title = _("A new password for %(name)s") % {"name": user.username}
    _show_next(request, invitations.invite(request.user, user.role, user), title)
    return redirect("people")


@allow(Role.ADMIN)
@require_POST
def change_access(request: SignedInRequest, pk: int) -> HttpResponse:
    if (form := AccessForm(request.POST)).is_valid():
        changed = people.change_access(request.user, pk, **form.cleaned_data)
        messages.success(request, _("Saved."))
        if changed == request.user:
            return redirect("home")  # this page may no longer be theirs
    return redirect("people")


@allow(Role.ADMIN)
@require_POST
def change_policy(request: SignedInRequest) -> HttpResponse:
    if (form := PolicyForm(request.POST)).is_valid():
        people.change_policy(request.user, **form.cleaned_data)
        messages.success(request, _("Saved."))
    return redirect("people")


_sign_in = auth_views.LoginView.as_view(template_name="accounts/sign_in.html")
urlpatterns = [
    path("sign-in/", allow(EVERYONE)(_sign_in), name="sign_in"),
    path("sign-out/", allow(EVERYONE)(auth_views.LogoutView.as_view()), name="sign_out"),
    path("join/<str:secret>/", join, name="join"),
    path("account/", account, name="account"),
    path("account/tokens/<int:pk>/revoke/", revoke_token, name="revoke_token"),
    path("people/", everyone, name="people"),
    path("people/invite/", invite, name="invite"),
    path("people/invitations/<int:pk>/withdraw/", withdraw_invitation, name="withdraw_invitation"),
    path("people/policy/", change_policy, name="policy"),
    path("people/<int:pk>/access/", change_access, name="access"),
    path("people/<int:pk>/password/", reset_password, name="reset_password"),
]
