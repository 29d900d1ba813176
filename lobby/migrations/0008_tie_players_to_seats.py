from typing import Any

from django.db import migrations


def tie(apps: Any, _editor: Any) -> None:
    """While a match runs, its seats are in the players' order. After it, people come and go."""
    rooms = apps.get_model("lobby", "Room").objects.filter(match__isnull=False)
    for room in rooms.select_related("match").iterator():
        players = list(room.players.filter(watching=False).order_by("id"))
        seats = list(room.match.seats.order_by("number"))
        if room.match.status == "playing":
            pairs = list(zip(players, seats, strict=False))
        else:
            by_user = {seat.user_id: seat for seat in seats if seat.user_id}
            pairs = [(player, by_user.get(player.user_id)) for player in players if player.left]
        for player, seat in pairs:
            player.seat = seat
            player.save(update_fields=["seat"])


class Migration(migrations.Migration):
    dependencies = [("lobby", "0007_seat_keys")]

    operations = [migrations.RunPython(tie)]
