from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Importing these connects their signal receivers.
        from games import merging, personal_data  # noqa: F401
        from games.history import recording  # noqa: F401
