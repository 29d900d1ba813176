from django.urls import path

from lobby.views import challenges

urlpatterns = [
    path("matches/<uuid:match_id>/challenge/", challenges.choose_opponent, name="choose_opponent"),
    path(
        "matches/<uuid:match_id>/challenge/<int:number>/",
        challenges.new_challenge,
        name="new_challenge",
    ),
    path("challenges/", challenges.card, name="challenges"),
    path("challenges/refusals/", challenges.refusals, name="challenge_refusals"),
    path("challenges/<uuid:challenge_id>/", challenges.challenge, name="challenge"),
    path(
        "challenges/<uuid:challenge_id>/status/",
        challenges.challenge_status,
        name="challenge_status",
    ),
]
