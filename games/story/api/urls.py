from django.urls import path

from games.story.api import records, tables

urlpatterns = [
    path("tables/<slug:id>/hint/", tables.TakeHint.as_view()),
    path("tables/<slug:id>/review/", tables.TableReview.as_view()),
    path("tables/<slug:id>/export/", tables.Export.as_view()),
    path(
        "watch/<slug:code>/review/",
        tables.by_watch_link(tables.TableReview, get="watch_review", post="ask_for_watched_review"),
    ),
    path("watch/<slug:code>/export/", tables.by_watch_link(tables.Export, get="export_watched_game")),
    path("me/record/", records.Record.as_view()),
    path("me/history/", records.History.as_view()),
    path("me/head-to-head/", records.HeadToHead.as_view()),
    path("me/ranking/", records.Ranking.as_view()),
]
