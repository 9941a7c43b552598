from django.urls import path

from games.chat import api

urlpatterns = [
    path("sayings/", api.Sayings.as_view()),
    path("tables/<slug:id>/messages/", api.Messages.as_view()),
    path("tables/<slug:id>/messages/read/", api.MessagesRead.as_view()),
    path("tables/<slug:id>/messages/<slug:message_id>/report/", api.MessageReport.as_view()),
    path("mutes/", api.Mutes.as_view()),
    path("mutes/<slug:player_id>/", api.OneMute.as_view()),
]
