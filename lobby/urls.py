from django.urls import path

from lobby import app_views, listing, table_views, views

urlpatterns = [
    path("", views.home, name="home"),
    path("manifest.webmanifest", app_views.manifest, name="manifest"),
    path("service-worker.js", app_views.service_worker, name="service_worker"),
    path("offline/", app_views.offline, name="offline"),
    path("rooms/open/", listing.open_rooms_fragment, name="open_rooms"),
    path("rooms/", views.create_room, name="create_room"),
    path("play/<slug:family>/", views.play_now, name="play_now"),
    path("join/", views.join_by_code, name="join_by_code"),
    path("r/<str:code>/", views.room, name="room"),
    path("matches/<uuid:match_id>/resume/", table_views.resume_match, name="resume_match"),
    path("r/<slug:code>/standings/", table_views.standings, name="standings"),
    path("r/<slug:code>/claim/", views.claim_status, name="claim_status"),
]
