from datetime import date

from django.urls import path, register_converter

from games.learning.puzzles import hub, solving


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)


register_converter(DayConverter, "day")

urlpatterns = [
    path("puzzles/", hub.puzzles, name="puzzles"),
    path("puzzles/today/", solving.todays_puzzle, name="daily_puzzle"),
    path("puzzles/<day:day>/", solving.puzzle, name="dated_puzzle"),
    path("puzzles/<day:day>/hint/", solving.hint, name="dated_puzzle_hint"),
    path("puzzles/<slug:difficulty>/", solving.another_puzzle, name="another_puzzle"),
    path("puzzles/<slug:difficulty>/<int:number>/", solving.puzzle, name="numbered_puzzle"),
    path("puzzles/<slug:difficulty>/<int:number>/hint/", solving.hint, name="numbered_puzzle_hint"),
]
