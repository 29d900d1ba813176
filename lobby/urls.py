from django.urls import include, path

from lobby import views
from lobby.views import coming_back, installed_app, open_rooms, records, your_turn

urlpatterns = [
    path("", views.home, name="home"),
    path("manifest.webmanifest", installed_app.manifest, name="manifest"),
    path("service-worker.js", installed_app.service_worker, name="service_worker"),
    path("offline/", installed_app.offline, name="offline"),
    path("rooms/open/", open_rooms.open_rooms_fragment, name="open_rooms"),
    path("your-turn/", your_turn.your_turn, name="your_turn"),
    path("your-turn/count/", your_turn.count, name="your_turn_count"),
    path("your-turn/next/", your_turn.next_match, name="next_match"),
    path("matches/<uuid:match_id>/recap/", coming_back.recap, name="recap"),
    path("matches/<uuid:match_id>/seen/", coming_back.seen, name="seen"),
    path("rooms/", views.create_room, name="create_room"),
    path("play/<slug:family>/", views.play_now, name="play_now"),
    path("join/", views.join_by_code, name="join_by_code"),
    path("r/<str:code>/", views.room, name="room"),
    path("matches/<uuid:match_id>/resume/", records.resume_match, name="resume_match"),
    path("r/<slug:code>/standings/", records.standings, name="standings"),
    path("r/<slug:code>/claim/", views.claim_status, name="claim_status"),
    path("r/<slug:code>/status/", views.room_status, name="room_status"),
    path("r/<slug:code>/dismiss/", views.dismiss, name="dismiss_room"),
    path("", include("lobby.views.challenges_urls")),
    path("", include("lobby.views.events.urls")),
]
