from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Importing these connects their signal receivers, and tells a worker of their tasks.
        from games.history import personal_data  # noqa: F401
        from games.learning.lessons import progress  # noqa: F401
        from games.learning.puzzles import results  # noqa: F401
        from games.replays import backlog  # noqa: F401
