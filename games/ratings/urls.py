from django.urls import path

from games.ratings import api

urlpatterns = [
    path("me/record/", api.Record.as_view()),
    path("me/history/", api.History.as_view()),
    path("me/head-to-head/", api.HeadToHead.as_view()),
    path("me/ranking/", api.Ranking.as_view()),
]
