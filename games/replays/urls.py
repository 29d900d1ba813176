from django.urls import path

from games.replays import views

urlpatterns = [
    path("matches/<uuid:match_id>/rounds/<int:number>/", views.replay, name="replay"),
    path("matches/<uuid:match_id>/rounds/<int:number>/deal/", views.check_deal, name="check_deal"),
]
