from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill(apps: Any, schema_editor: Any) -> None:
    """Who made a room was not recorded, so its host is taken for its maker."""
    alias = schema_editor.connection.alias
    players = apps.get_model("lobby", "Player").objects.using(alias)
    host = players.filter(pk=OuterRef("host")).values("user")
    apps.get_model("lobby", "Room").objects.using(alias).update(maker=Subquery(host))
    players.filter(user__isnull=False).update(has_connected=True)


class Migration(migrations.Migration):
    dependencies = [("lobby", "0013_voidings_and_lapses")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
