import re

import pytest
from django.test import Client

from lexicon.changes import revert
from lexicon.errors import Refused
from lexicon.models import Change, User
from warraq.accounts import invitations, people

PASSWORD = "a reed pen and an inkwell"


def join(link, name="newcomer"):
    return Client().post(link, {"username": name, "password1": PASSWORD, "password2": PASSWORD})


def sign_in(name, password, **extra):
    return Client().post("/sign-in/", {"username": name, "password": password}, **extra)


def test_the_first_admins_link_works_once_and_only_the_latest(db):
    old, link = invitations.first_admin_link(), invitations.first_admin_link()
    assert join(old).status_code == 404
    assert join(link).status_code == 302
    assert join(link, "second").status_code == 404
    assert list(people.people().values_list("username", "role")) == [("newcomer", "admin")]
    assert invitations.first_admin_link() is None


def test_an_admin_invites_and_resets_a_password_with_no_mail(client_for, admin):
    def link_from(address, **fields):
        return re.search(r"/join/[\w-]+/", client_for(admin).post(address, fields, follow=True).text)[0]

    join(link_from("/people/invite/", role="editor"))
    newcomer = User.objects.get(username="newcomer")
    new = "parchment and gall ink"
    Client().post(link_from(f"/people/{newcomer.pk}/password/"), {"new_password1": new, "new_password2": new})
    assert newcomer.role == "editor"
    assert [sign_in("newcomer", password).status_code for password in (PASSWORD, new)] == [200, 302]


def test_a_role_is_changed_and_reverted_but_the_last_admin_stays(admin, reader):
    people.change_access(admin, reader.pk, "editor", True)
    revert(admin, Change.objects.get().pk)
    assert User.objects.get(pk=reader.pk).role == "reader"
    with pytest.raises(Refused, match="at least one admin"):
        people.change_access(admin, admin.pk, "editor", True)


def test_a_token_works_until_it_is_revoked(client_for, lexicographer, reader, admin):
    page = client_for(lexicographer).post("/account/", {"name": "script"}, follow=True).text
    script = Client(headers={"Authorization": re.search(r"Token [\w-]{40,}", page)[0]})
    revoke = f"/account/tokens/{lexicographer.tokens.get().pk}/revoke/"
    assert client_for(reader).post(revoke).status_code == 403
    assert script.get("/api/proposals/").status_code == 200
    client_for(admin).post(revoke)
    assert script.get("/api/proposals/").status_code == 401


def test_guessing_is_stopped_whatever_address_is_claimed(reader):
    for attempt in range(10):
        sign_in(f"guess{attempt}", "wrong", headers={"X-Forwarded-For": f"192.0.2.{attempt}"})
    assert sign_in("reader", "a long test password").status_code == 429


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Token made-up"}])
def test_a_stranger_cannot_send_a_large_body(db, headers):
    assert (
        Client(headers=headers).post("/sign-in/", b"x" * 3_000_000, content_type="text/plain").status_code
        == 413
    )


def test_a_new_link_is_shown_once_and_reloading_makes_no_other(client_for, admin):
    client = client_for(admin)
    assert "/join/" in client.post("/people/invite/", {"role": "editor"}, follow=True).text
    assert "/join/" not in client.get("/people/").text
    assert invitations.open_invitations().count() == 1


def test_the_api_gives_links_at_the_public_address_and_withdraws_them(api_for, admin, settings):
    settings.PUBLIC_URL, api = "https://lexicon.example.org", api_for(admin)
    link = api.post("/api/people/invite/", {"role": "reader"}).json()["link"]
    [listed] = api.get("/api/invitations/").json()["results"]
    api.delete(f"/api/invitations/{listed['id']}/")
    assert link.startswith("https://lexicon.example.org/join/")
    assert join(link.removeprefix(settings.PUBLIC_URL)).status_code == 404


def test_a_closed_account_has_no_working_reset_link(admin, reader):
    link = invitations.invite(admin, reader.role, reader)
    closed = people.change_access(admin, reader.pk, reader.role, False)
    assert Client().get(link).status_code == 404
    with pytest.raises(Refused, match="may not sign in"):
        invitations.invite(admin, closed.role, closed)


def test_a_weak_password_is_refused_in_arabic(db):
    fields = {"username": "أم سلمى", "password1": "123", "password2": "123"}
    page = Client(headers={"Accept-Language": "ar"}).post(invitations.first_admin_link(), fields).text
    errors = "".join(re.findall(r'<ul class="errorlist".*?>(.*?)</ul>', page)).replace("li>", "")
    assert "قصيرة" in errors and not re.search("[a-z]", errors)
