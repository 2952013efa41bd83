"""What a newcomer does in the browser."""

import wn.lmf

PASSWORD = "a reed pen and an inkwell"


def join_as_first_admin(page, link):
    page.goto(link)
    page.get_by_label("Username").fill("founder")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.get_by_role("button", name="Save and sign in").click()


def accept_first_card_and_find_it_exported(page, site, tmp_path):
    card = page.locator(".review-card:visible")
    card.wait_for(timeout=900_000)
    synset, lemma = card.get_attribute("data-card").split(" ", 1)
    page.wait_for_load_state()
    with page.expect_response("**/decide/**"):
        page.keyboard.press("a")
    page.goto(f"{site}/wordnet/exchange/")
    with page.expect_download(timeout=300_000) as download:
        page.get_by_role("link", name="WN-LMF").first.click()
    download.value.save_as(tmp_path / "awn.xml")
    entries = wn.lmf.load(tmp_path / "awn.xml", progress_handler=None)["lexicons"][0]["entries"]
    senses = [
        sense for entry in entries if entry["lemma"]["writtenForm"] == lemma for sense in entry["senses"]
    ]
    assert any(sense["synset"].endswith(synset) for sense in senses)
    return len(entries)
