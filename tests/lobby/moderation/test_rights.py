"""Who may do what, and the log of it."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.core.management import CommandError, call_command

from accounts.models import User
from accounts.notifications.outbox_models import Notice
from games.actions import moderating
from lobby.admin import site
from lobby.admin.people import ADMINS_ONLY
from lobby.models import Event, Player, Report, Sanction, SiteRules
from tests.support.members import PASSWORD, create_member, post_sign_in
from tests.support.moderators import Desk, admin_url, create_moderator
from tests.support.sockets import signed_in

TOOLS = [
    pytest.param(model, tool, id=f"{model.__name__}-{tool.name}")
    for model, model_admin in site._registry.items()
    for tool in model_admin.tools
    if tool.right != ADMINS_ONLY
]
ANSWERS = {"length": "24", "text": "Hello"}


def a_row(model, party):
    Sanction.objects.get_or_create(user=party.users[2], kind="mute", reason="Noise")
    notice, _ = Notice.objects.get_or_create(user=party.users[1], kind="news", key="1")
    notice.deliveries.get_or_create(channel="mail", state="failed", failures=1)
    Event.objects.get_or_create(name="Tuesday", game=party.room.game)
    chosen = {User: party.users[1], SiteRules: SiteRules.current()}
    return chosen.get(model) or model.objects.first()


@pytest.mark.parametrize(("model", "tool"), TOOLS)
def test_an_action_needs_its_right_and_a_reason_and_is_logged(desk, party, model, tool):
    row = a_row(model, party)
    if tool.name == "resume":
        moderating.hold(row.pk)
    rights = Group.objects.get(name="Moderators").permissions
    right = rights.get(codename=tool.right.split(".")[1])
    rights.remove(right)
    assert desk.do(tool.name, row, **ANSWERS).status_code == 403
    rights.add(right)
    assert "Confirm" in desk.client.get(admin_url(row, "do", tool.name), {"row": row.pk}).text
    assert (
        "required"
        in desk.do(tool.name, row, reason=" \u200b", **ANSWERS).context["form"].errors["reason"][0]
    )
    assert not LogEntry.objects.exists()
    desk.do(tool.name, row, **ANSWERS)
    entry = LogEntry.objects.get()
    assert entry.user == desk.user
    assert entry.change_message.startswith(str(tool.label))
    assert "Reason: Rude" in entry.change_message


def test_a_list_hands_its_ticked_rows_to_the_confirmation(desk, party):
    ticked = {"action": "mute", "index": 0, "_selected_action": [u.pk for u in party.users[:2]]}
    url = desk.client.post(admin_url(User, "changelist"), ticked).url
    assert not Sanction.objects.exists()
    desk.client.post(url, {"reason": "Noise", "length": "1"})
    assert {sanction.user for sanction in Sanction.objects.all()} == set(party.users[:2])


def test_not_even_an_admin_can_add_edit_or_delete_a_row(party):
    boss = Desk(User.objects.create_superuser("Boss"))
    boss.do("announce", party.room, text="Hello")
    for model in site._registry:
        key = a_row(model, party).pk
        for view, *args in (("add",), ("delete", key), ("change", key)):
            status = boss.client.post(admin_url(model, view, *args), {"post": "yes"}).status_code
            assert status == (302 if (model, view) == (Player, "change") else 403), (model, view)


def test_only_an_admin_appoints_moderators(desk):
    boss, ana = Desk(User.objects.create_superuser("Boss")), create_member("Ana")
    assert desk.do("appoint", ana).status_code == 403
    assert desk.do("stand-down", boss.user).status_code == 403
    boss.do("appoint", ana)
    assert Desk(ana).list(Report).status_code == 200
    boss.do("stand-down", ana)
    assert signed_in(ana).get("/admin/", follow=True).status_code == 403
    assert LogEntry.objects.count() == 2


@pytest.mark.parametrize("tool", ["mute", "ban", "reset-name"])
def test_a_moderator_cannot_touch_an_admin_a_colleague_or_themselves(desk, tool):
    for user in (User.objects.create_superuser("Boss"), create_moderator("Max"), desk.user):
        assert "Not done" in desk.do(tool, user, length="1").text
    assert not Sanction.objects.exists()
    assert not LogEntry.objects.exists()


def test_a_sanctioned_moderator_cannot_free_themselves(desk):
    boss = Desk(User.objects.create_superuser("Boss"))
    boss.do("mute", desk.user, length="1")
    assert "Not done" in desk.do("lift", Sanction.objects.get()).text
    boss.do("ban", desk.user, length="1")
    assert desk.client.get("/admin/", follow=True).status_code == 403


def test_the_first_admin_is_named_like_a_member_and_signs_in_at_the_sites_page(client, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    options = {"interactive": False, "email": "Joy@Example.org", "verbosity": 0}
    call_command("createsuperuser", username="Nana Joy", **options)
    with pytest.raises(CommandError, match="has that name"):
        call_command("createsuperuser", username="NANA  joy", **options)
    assert User.objects.values_list("username", "display_name").get() == ("nana-joy", "Nana Joy")
    guess = client.post("/admin/login/", {"username": "nana-joy", "password": PASSWORD})
    assert guess.url == "/account/sign-in/?next=/admin/"
    assert client.get("/admin/").status_code == 302
    post_sign_in(client, "nana JOY")
    assert client.get("/admin/").status_code == 200
