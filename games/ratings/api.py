from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.profiles import OfProfile
from accounts.base_view import ApiView
from accounts.profiles import acting_as
from core.api.pagination import Page, PageQuery
from games.ratings import records
from games.rules.registry import GAMES


class HistoryQuery(PageQuery, OfProfile):
    game = serializers.ChoiceField(list(GAMES), required=False)
    player_id = serializers.CharField(required=False, max_length=64, help_text="Only games with this player.")


class RankingQuery(PageQuery):
    game = serializers.ChoiceField(list(GAMES))


class Record(ApiView):
    @extend_schema(
        operation_id="get_record", parameters=[OfProfile], responses={200: Page[records.GameRecord]}
    )
    def get(self, request: Request) -> Response:
        """My wins, streaks and rating at each game."""
        player = acting_as(self.player, self.query(OfProfile).get("profile_id"))
        return Response(Page(records.totals(player.id), None))


class History(ApiView):
    page_size = 20

    @extend_schema(
        operation_id="list_history", parameters=[HistoryQuery], responses={200: Page[records.PastGame]}
    )
    def get(self, request: Request) -> Response:
        """The finished games in which I had a seat of my own, the latest first, 20 a page."""
        query = self.query(HistoryQuery)
        player = acting_as(self.player, query.get("profile_id"))
        history = records.history(player.id, query.get("game"), query.get("player_id"))
        outcomes = self.paginate_queryset(history)
        return self.get_paginated_response(records.past_games(outcomes, self.reader))


class HeadToHead(ApiView):
    @extend_schema(
        operation_id="list_head_to_head", parameters=[PageQuery], responses={200: Page[records.HeadToHead]}
    )
    def get(self, request: Request) -> Response:
        """How I stand against each friend, those most played with first."""
        return self.get_paginated_response(self.paginate_queryset(records.head_to_head(self.player.id)))


class Ranking(ApiView):
    @extend_schema(
        operation_id="get_ranking", parameters=[RankingQuery], responses={200: Page[records.Ranked]}
    )
    def get(self, request: Request) -> Response:
        """My friends and I by rating at one game. Those with no rated game are left out."""
        return self.get_paginated_response(
            self.paginate_queryset(records.ranking(self.player.id, self.query(RankingQuery)["game"]))
        )
