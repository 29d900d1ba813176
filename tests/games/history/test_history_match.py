import pytest
from django.test import Client
from django.urls import reverse

from games.history.charts import line_chart
from tests.support.records import end, members, play, queries_for, score_round, start

pytestmark = pytest.mark.django_db


def as_user(user):
    client = Client()
    client.force_login(user)
    return client


def test_rounds_show_running_totals_and_nothing_of_the_one_in_play():
    users = members("Ana", "Ben")
    match, client = start(users, target=100), as_user(users[0])
    path = f"/matches/{match.pk}/"
    assert "still in play" in client.get(path).text
    score_round(match, [30, 0])
    few = queries_for(client, path)
    score_round(match, [0, 12])
    score_round(match, [5, 0])
    page = client.get(path)
    totals = [[cell.total for cell in row.cells] for row in page.context["rounds"]]
    assert totals == [[30, 0], [30, 12], [35, 12]]
    assert reverse("replay", args=[match.pk, 3]) in page.text
    assert reverse("replay", args=[match.pk, 4]) not in page.text
    assert match.rounds.last().seed not in page.text
    assert queries_for(client, path) == few
    end(match, "abandoned")
    text = client.get(path).text
    assert "Not scored" in text
    assert "counts for nothing" in text


def test_a_private_match_opens_to_others_only_while_a_player_shares_it(client):
    ana, ben, sam = members("Ana", "Ben", "Sam")
    match = play([ana, ben], [1, 0])
    path, outsiders = f"/matches/{match.pk}/", [client, as_user(sam)]
    for outsider in outsiders:
        assert outsider.post(path + "share/").status_code == 404
        assert outsider.get(path + "?key=").status_code == 404
    link = as_user(ana).post(path + "share/", follow=True).context["link"].url
    assert as_user(ben).post(path + "share/", follow=True).context["link"].url == link
    key = link.partition("?")[2]
    for outsider in outsiders:
        text = outsider.get(link).text
        assert f"{reverse('replay', args=[match.pk, 1])}?{key}" in text
        assert f"{reverse('check_deal', args=[match.pk, 1])}?{key}" in text
        assert "Withdraw" not in text
        assert outsider.post(f"{path}share/?{key}", {"withdraw": ""}).status_code == 404
        assert outsider.get(path + "?key=é%00").status_code == 404
    as_user(ben).post(path + "share/", {"withdraw": ""})
    assert client.get(link).status_code == 404
    as_user(ben).post(path + "share/")
    assert client.get(link).status_code == 404


def test_anyone_may_see_a_public_match(client):
    match = play(members("Ana", "Ben"), [1, 0], private=False)
    assert "/players/ben/" in client.get(f"/matches/{match.pk}/?key=junk").text


@pytest.mark.parametrize("values", [[0, 0], [0, 7, 263], [-40, 1000], list(range(990, 1041))])
def test_a_chart_holds_its_values_between_a_few_round_ticks(values):
    chart = line_chart([values])
    assert chart.up[0].value <= min(values) <= max(values) <= chart.up[-1].value
    assert 2 <= len(chart.up) <= 6
    assert 2 <= len(chart.across) <= 7
    assert all(0 <= float(part) <= 100 for point in chart.lines[0].points for part in point)
    assert chart.lines[0].points[-1] in chart.lines[0].marked
