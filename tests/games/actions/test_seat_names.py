"""Names are remembered from view to view, and must still follow every change at once."""

import pytest

from accounts.models import User
from games.models import Seat
from tests.support.matches import Party

pytestmark = pytest.mark.django_db


def test_the_next_view_has_a_new_name_or_face():
    party = Party(2).start()
    user = party.users[0]

    def shown():
        seat = party.view()["seats"][0]
        return seat["name"], seat["face"]

    face = shown()[1]
    Seat.objects.filter(user=user).update(own_name="Zed")
    assert shown() == ("Zed", face)
    User.objects.filter(pk=user.pk).update(is_guest=False, display_name="Yan")
    assert shown() == ("Yan", face)
    other_face = "emu" if face == "owl" else "owl"
    User.objects.filter(pk=user.pk).update(preferences={"face": other_face})
    assert shown() == ("Yan", other_face)
