from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        import games.history.recording  # noqa: F401  # Connects its receiver.
        from games import merging, personal_data  # noqa: F401
