from django.urls import path

from accounts import views

urlpatterns = [
    path("continue/", views.offer_device_link, name="offer_device_link"),
    path("continue/<slug:token>/", views.use_device_link, name="use_device_link"),
]
