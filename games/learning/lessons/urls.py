from django.urls import path

from games.learning.lessons import views

urlpatterns = [
    path("learn/", views.list_lessons, name="lessons"),
    path("learn/<slug:family>/<slug:key>/", views.take_lesson, name="lesson"),
    path("learn/<slug:family>/<slug:key>/hint/", views.hint, name="lesson_hint"),
]
