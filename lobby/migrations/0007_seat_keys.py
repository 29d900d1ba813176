import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0008_long_turns"), ("lobby", "0006_receipts")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="seat",
            field=models.OneToOneField(
                help_text="In the room's match. Someone who stays on after its end gives it up.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.seat",
            ),
        ),
        migrations.AlterField(
            model_name="room",
            name="turn_seconds",
            field=models.PositiveIntegerField(default=120, null=True),
        ),
    ]
