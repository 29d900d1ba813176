from django.urls import path

from lobby import views

urlpatterns = [
    path("", views.home, name="home"),
    path("rooms/", views.create_room, name="create_room"),
    path("play/<slug:family>/", views.play_now, name="play_now"),
    path("join/", views.join_by_code, name="join_by_code"),
    path("r/<str:code>/", views.room, name="room"),
    path("r/<slug:code>/claim/", views.claim_status, name="claim_status"),
]
