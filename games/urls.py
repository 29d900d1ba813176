from django.urls import path

from games import views
from games.history import history_page, match_page, profile_page
from games.ratings.views import leaderboard

urlpatterns = [
    path("how-to-play/<slug:family>/", views.how_to_play, name="how_to_play"),
    path("history/", history_page.history, name="history"),
    path("matches/<uuid:match_id>/", match_page.match, name="match"),
    path("matches/<uuid:match_id>/share/", views.share, name="share_match"),
    path("players/<str:username>/", profile_page.profile, name="profile"),
    path("leaderboard/", leaderboard, name="leaderboard"),
]
