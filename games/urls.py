from django.urls import path

from games import views

urlpatterns = [path("how-to-play/<slug:family>/", views.how_to_play, name="how_to_play")]
