from django.urls import include, path

urlpatterns = [
    path("", include("games.learning.lessons.urls")),
    path("", include("games.learning.own_game.urls")),
    path("", include("games.learning.puzzles.urls")),
]
