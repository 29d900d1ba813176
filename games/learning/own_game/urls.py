from django.urls import path

from games.learning.own_game import views

TURN = "matches/<uuid:match_id>/review/<int:number>/<int:move>/"

urlpatterns = [
    path("matches/<uuid:match_id>/review/", views.review, name="own_review"),
    path(TURN, views.try_again, name="retry"),
    path(f"{TURN}hint/", views.hint, name="retry_hint"),
]
