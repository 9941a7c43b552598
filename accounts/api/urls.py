from django.urls import path

from accounts.api import guests

urlpatterns = [
    path("guests/", guests.Guests.as_view()),
    path("me/", guests.Myself.as_view()),
]
