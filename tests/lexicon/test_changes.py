import secrets

from lexicon.changes import record_change
from warraq.accounts.people import change_access, change_policy


def test_the_log_says_whose_account_and_which_setting_changed(client_for, admin, reader):
    change_access(admin, reader.pk, "editor", True)
    change_policy(admin, open_to_readers=True)
    page = client_for(admin).get("/changes/").text
    assert "<ins><bdi>reader</bdi>" in page and "<ins><bdi>Editor</bdi>" in page
    assert "Open the site to the public: Yes" in page


def test_a_very_large_change_is_left_out_of_lists_and_whole_at_its_address(api_for, admin):
    change = record_change(admin, "import", ["wordnet"], {"rows": 0}, large := secrets.token_hex(200_000))
    [listed] = api_for(admin).get("/api/changes/").json()["results"]
    assert (listed["before"], listed["after"]) == ({"rows": 0}, None)
    assert api_for(admin).get(f"/api/changes/{change.pk}/").json()["after"] == large
