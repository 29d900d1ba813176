import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0011_coded_notices"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="has_connected",
            field=models.BooleanField(
                default=False, db_default=False, help_text="Has ever opened a socket."
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="maker",
            field=models.ForeignKey(
                help_text="Who made it, or was handed it. Any other host only stands in.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="rematch_terms",
            field=models.CharField(blank=True, default="", db_default="", max_length=16),
        ),
        migrations.AddField(
            model_name="room",
            name="removed_by_moderator",
            field=models.ManyToManyField(
                help_text="Bars that no host can lift.",
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
