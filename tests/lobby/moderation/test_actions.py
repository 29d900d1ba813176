"""What each action does."""

import pytest

from games.engine.refusal import Refusal
from games.models import Match, Rating
from lobby.actions import rooms
from lobby.models import Report, Sanction, SiteRules
from tests.support.matches import Party
from tests.support.records import members, play
from tests.support.sockets import signed_in


def chat(party):
    return [line.text for line in party.room.messages.filter(hidden=False)]


def refusal(act, *args, **fields):
    with pytest.raises(Refusal) as raised:
        act(*args, **fields)
    return raised.value.code


def test_closing_a_room_ends_its_match_and_tells_its_players_why(desk, party):
    desk.do("close", party.room, reason="Spam")
    assert party.match.status == Match.Status.ABANDONED
    assert not party.room.players.exists()
    assert "Spam" in signed_in(party.users[0]).get(party.room.get_absolute_url()).text
    assert "Not done" in desk.do("close", party.room).text


def test_a_rival_takes_a_removed_players_seat_even_in_a_rated_match(desk):
    party = Party(members=True).start()
    desk.do("remove", party.room.players.get(user=party.users[1]))
    assert party.match.seats.get(number=1).played_by_rival
    assert chat(party)[-1] == "A moderator removed someone from the room."
    assert refusal(rooms.join, party.room_id, party.users[1], "Ben") == "removed"


def test_a_pause_stops_the_clock_and_moves_until_a_moderator_resumes(desk, clock):
    party = Party().start(turn_seconds=60)
    clock.run(20, party)
    desk.do("pause", party.match)
    mover = party.view()["round"]["waiting"][0]
    assert party.view()["held"]
    assert refusal(party.move, mover, {"do": "draw"}) == "paused"
    assert refusal(party.send, 0, "resume") == "paused"
    clock.run(70, party)
    desk.do("resume", party.match)
    assert (party.match.deadline - clock()).total_seconds() == 40
    party.move(mover, {"do": "draw"})
    assert party.round.move_count == 1
    assert chat(party) == [f"A moderator {did} the match: Rude" for did in ("paused", "resumed")]


def test_voiding_a_finished_match_takes_it_out_of_the_ratings(desk):
    ana, ben = members("Ana", "Ben")
    play([ana, ben], [10, 0])
    before = list(Rating.objects.order_by("user").values_list("points", "matches"))
    cheated = play([ana, ben], [0, 10])
    desk.do("void", cheated)
    assert list(Rating.objects.order_by("user").values_list("points", "matches")) == before
    assert not cheated.seats.exclude(result="").exists()


def test_voiding_a_paused_match_ends_it(desk, party):
    desk.do("pause", party.match)
    desk.do("void", party.match)
    assert (party.view()["status"], party.view()["held"]) == ("voided", False)
    assert chat(party)[-1] == "A moderator voided the match: Rude"


def test_a_hidden_message_leaves_the_chat_but_not_its_report(desk, party):
    desk.do("hide", party.room.messages.get())
    assert chat(party) == ["A moderator hid a message."]
    assert "You smell" in desk.page(Report.objects.get()).text


def test_a_reset_name_reaches_the_table_and_the_report_keeps_the_old_one(desk, party):
    desk.do("reset-name", party.users[1])
    name = party.view()["seats"][1]["name"]
    assert name != "Ben"
    assert chat(party)[-1] == f"A moderator renamed a player to {name}."
    assert Report.objects.get().accused_name == "Ben"


def test_a_mute_runs_out_or_is_lifted(desk, party, clock):
    desk.do("mute", party.users[1], length="1")
    assert refusal(party.send, 1, "say", text="Hi") == "muted"
    clock.jump(3601)
    party.send(1, "say", text="Hi")
    desk.do("mute", party.users[1], length="ever")
    desk.do("lift", Sanction.objects.get(until=None))
    party.send(1, "say", text="Sorry")
    assert chat(party)[-3:] == ["A moderator muted Ben.", "Ben can chat again.", "Sorry"]


def test_an_announcement_reaches_one_room_or_all(desk):
    one, other = Party(), Party()
    desk.do("announce", one.room, text="Play nicely")
    desk.do("announce", SiteRules.current(), text="Restart at noon")
    assert (chat(one), chat(other)) == (["Play nicely", "Restart at noon"], ["Restart at noon"])


def test_chat_is_made_members_only_without_a_restart(desk, party):
    desk.do("set", SiteRules.current(), chat_needs_members="on")
    assert refusal(party.send, 0, "say", text="Hi") == "members_only"


@pytest.mark.parametrize(("tool", "status"), [("resolve", "resolved"), ("dismiss", "dismissed")])
def test_a_settled_report_leaves_the_count_on_the_front_page(desk, party, tool, status):
    assert "1 open report<" in desk.client.get("/admin/").text
    desk.do(tool, Report.objects.get())
    assert Report.objects.get().status == status
    assert "0 open reports" in desk.client.get("/admin/").text
