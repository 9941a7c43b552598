from django.urls import include, path

from games.tables.api import catalogue, clock, invitations, lobbies, play, played_with, tables
from games.tables.api.base import by_watch_link

of_a_table = [
    path("", tables.OneTable.as_view()),
    path("log/", tables.Log.as_view()),
    path("replay/", tables.Replay.as_view()),
    path("watch-link/", tables.WatchLink.as_view()),
    path("bots/", lobbies.Bots.as_view()),
    path("locals/", lobbies.Locals.as_view()),
    path("seats/<int:seat>/", lobbies.OneSeat.as_view()),
    path("head-start/", lobbies.HeadStart.as_view()),
    path("leave/", lobbies.Leave.as_view()),
    path("cancel/", lobbies.Cancel.as_view()),
    path("invite-code/", lobbies.InviteCode.as_view()),
    path("start/", lobbies.Start.as_view()),
    path("invitations/", invitations.TableInvitations.as_view()),
    path("rematch/", invitations.Rematch.as_view()),
    path("resign/", play.Resign.as_view()),
    path("autopilot/", play.Autopilot.as_view()),
    path("hints/", play.Hints.as_view()),
    path("seen/", play.Seen.as_view()),
    path("orders/", play.Orders.as_view()),
    path("pause/", clock.Pause.as_view()),
    path("more-time/", clock.MoreTime.as_view()),
    path("nudge/", clock.Nudge.as_view()),
]

urlpatterns = [
    # Routes are tried in order, and this one is called most.
    path("tables/<slug:id>/moves/", play.Moves.as_view()),
    path("tables/<slug:id>/", include(of_a_table)),
    path("tables/", tables.Tables.as_view()),
    path("games/", catalogue.Games.as_view()),
    path("invites/<str:code>/", invitations.Invite.as_view()),
    path("invites/<str:code>/accept/", invitations.Accept.as_view()),
    path("invitations/", invitations.MyInvitations.as_view()),
    path("invitations/<slug:id>/decline/", invitations.Decline.as_view()),
    path("me/away/", clock.MyAway.as_view()),
    path("me/played-with/", played_with.PlayedWith.as_view()),
    path("watch/<str:code>/", by_watch_link(tables.OneTable, get="watch_table")),
    path("watch/<str:code>/log/", by_watch_link(tables.Log, get="watch_log")),
    path("watch/<str:code>/replay/", by_watch_link(tables.Replay, get="watch_replay")),
]
