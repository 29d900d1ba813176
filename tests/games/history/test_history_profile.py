import pytest

from accounts.guests import create_guest
from accounts.models import User
from tests.support.records import members, play

pytestmark = pytest.mark.django_db


def test_the_figures_and_head_to_head_records(client):
    ana, ben, cy = members("Ana", "Ben", "Cy")
    for points in ([70, 0, 0], [5, 9, 0], [3, 3, 0], [8, 0, 0], [9, 0, 0]):
        play([ana, ben, cy], points)
    client.force_login(ana)
    page = client.get("/players/ana/").context
    figures = page["figures"]
    assert (figures.matches, figures.win_percent) == (5, 60)
    assert (figures.best_round, figures.streak) == (70, 2)
    records = [(other.name, other.ahead, other.level, other.behind) for other in page["opponents"]]
    assert records == [("Ben", 3, 1, 1), ("Cy", 5, 0, 0)]
    (story,) = page["stories"]
    assert len(story.chart.lines[0].points) == 6
    assert 1000 + sum(change.gain for change in story.changes) == story.rating.points


@pytest.mark.parametrize("signed_in", [True, False])
def test_a_stranger_sees_no_private_match_and_no_guests_name(client, signed_in):
    ana, ben, stranger = members("Ana", "Benedict", "Sam")
    private = play([ana, ben], [77, 0])
    public = play([ana, create_guest("Gustav")], [5, 0], private=False)
    if signed_in:
        client.force_login(stranger)
    page = client.get("/players/ana/")
    assert (page.context["figures"].matches, page.context["figures"].best_round) == (1, 5)
    assert str(public.pk) in page.text
    assert not [word for word in (str(private.pk), "Benedict", "Gustav") if word in page.text]


def test_an_opponent_sees_only_the_private_matches_that_they_played(client):
    ana, ben, cy = members("Ana", "Ben", "Cy")
    together = play([ana, ben, create_guest("Gustav")], [1, 0, 0])
    play([ana, cy], [1, 0])
    client.force_login(ben)
    page = client.get("/players/ana/")
    assert [entry.seat.match for entry in page.context["latest"]] == [together]
    assert [other.name for other in page.context["opponents"]] == ["Ben"]
    assert "Gustav" in page.text


def test_only_a_member_has_a_profile_in_any_letter_case(client):
    members("Ana", "Ben")
    User.objects.filter(username="ben").update(is_active=False)
    assert "No matches to show" in client.get("/players/ANA/").text
    for name in ("ben", create_guest("Gus").username, "nobody", "%00"):
        assert client.get(f"/players/{name}/").status_code == 404


def test_a_name_stays_text_on_every_page(client):
    ana, ben = members("Ana", "Ben")
    User.objects.update(display_name="<i>x</i>")
    match = play([ana, ben], [1, 0])
    client.force_login(ana)
    for path in ("/history/", "/players/ana/", "/leaderboard/", f"/matches/{match.pk}/"):
        text = client.get(path).text
        assert "<i>x" not in text
        assert "&lt;i&gt;x" in text
