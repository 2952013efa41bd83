"""The web server as a program meets it, with one connection kept for many requests."""

import httpx


def test_a_refused_upload_says_that_its_connection_ends_and_the_next_request_is_answered(own_home):
    own_home.run("load", "demo")  # a home that is not empty downloads nothing
    own_home.start()
    small, large = bytes(30_000), bytes(200_000)
    with httpx.Client(base_url=own_home.url, timeout=120) as client:
        for body, ending in [(small, "keep-alive"), (large, "close"), (iter([large]), "close")] * 5:
            refusal = client.post("/api/vectors/", content=body)
            assert (refusal.status_code, refusal.headers["Connection"]) == (401, ending)
            assert client.get("/health/").json() == {"status": "ok"}
