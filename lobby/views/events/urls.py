from django.urls import path

from lobby.views.events import organising, pages

urlpatterns = [
    path("events/new/", organising.new_event, name="new_event"),
    path("e/<str:code>/", pages.event_page, name="event"),
    path("e/<slug:code>/live/", pages.live, name="event_live"),
    path("e/<slug:code>/seat/", pages.seat, name="event_seat"),
    path("e/<slug:code>/screen/", pages.screen, name="event_screen"),
    path("e/<slug:code>/screen/live/", pages.live, {"for_screen": True}, name="event_screen_live"),
    path("e/<slug:code>/standings.csv", pages.standings_csv, name="event_csv"),
    path("e/<slug:code>/command/", organising.command, name="event_command"),
    path("e/<slug:code>/tables/<int:table_id>/", organising.result, name="event_result"),
]
