from urllib.parse import quote

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts import guests
from config.guards.pasted_links import mended
from games.models import Match
from tests.support.matches import Party

TAILS = [
    *(")", ").", ".", ",", "!", ">", '"', "'", "’", "”", "»", "]", "`", "*", "…", "。", " "),
    *("\u00a0", "\u200b", "\n", "🙂", ")/", " see you there", ").Bring snacks", "](http://a.b/c)"),
]


def pasted(path):
    return [start + quote(tail) for start in (path, path.rstrip("/")) for tail in TAILS]


def test_an_invite_opens_whatever_it_took_from_its_sentence(db, client):
    room = Party(1).room.get_absolute_url()
    for link in [*pasted(room), f"{room}_", f"{room}-", f"{room[:7]}%20{room[7:]})"]:
        page = client.get(link, follow=True)
        assert (page.status_code, page.request["PATH_INFO"]) == (200, room), link


@pytest.mark.parametrize("token", ["abc", "a-b_", "_ab-"])
def test_a_device_link_keeps_its_own_dashes(db, client, monkeypatch, token):
    user = guests.create_guest("Ana")
    monkeypatch.setattr(guests.secrets, "token_urlsafe", lambda _size: token)
    path = f"/continue/{guests.issue_link(user, '/')}/"
    for link in pasted(path):
        page = client.get(link, follow=True)
        assert (page.status_code, page.request["PATH_INFO"]) == (200, path), link


def test_a_shared_match_opens_with_its_key_and_no_other(db):
    match = Party().start({"hands": [["R1"], ["B1"]], "pool": ["Y1"]}).match
    Match.objects.update(private=True, share_key="a-b_cQ")
    path = f"/matches/{match.pk}/"
    for link in [*pasted(f"{path}?key=a-b_cQ"), f"{path})?key=a-b_cQ"]:
        assert Client().get(link, follow=True).status_code == 200, link
    for key in ("a-b_c)", "a-b_cQQ)", ")"):
        assert Client().get(f"{path}?key={key}").status_code == 404


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("/).", "/"),
        ("/leaderboard/)", "/leaderboard/"),
        ("/players/zoë/).", "/players/zoë/"),
        ("/account/reset/1-abc-def/>", "/account/reset/1-abc-def/"),
        ("/players/zoë/", None),
        ("/.env", None),
        ("//elsewhere.example/)", None),
    ],
)
def test_other_pages_are_mended_but_never_guessed(path, meant):
    assert mended(path) == meant


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(["/", "/r/", "/r/ACDE3479", "/continue/a"]), st.text("/\\).-_ aé"))
def test_mending_ends_and_stays_on_the_site(start, tail):
    if meant := mended(start + tail):
        assert len(meant.rstrip("/")) < len((start + tail).rstrip("/"))
        assert not meant.startswith(("//", "/\\"))
