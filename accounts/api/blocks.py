"""Blocks. A block applies in both directions, and the blocked player is not told."""

from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import friends
from accounts.base_view import ApiView
from accounts.models import Block
from accounts.schemas import Person
from core.api.fields import BodySerializer, IdField
from core.api.pagination import Page, PageQuery


class Blocked(Struct):
    player: Person


class NewBlock(BodySerializer):
    player_id = IdField()


class Blocks(ApiView):
    page_size = 200
    throttle_scopes = {"POST": ["profile"]}

    @extend_schema(operation_id="list_blocks", parameters=[PageQuery], responses={200: Page[Blocked]})
    def get(self, request: Request) -> Response:
        mine = Block.objects.filter(blocker=self.player).select_related("blocked").order_by("-id")
        rows = self.paginate_queryset(mine)
        return self.get_paginated_response([Blocked(Person.of(block.blocked)) for block in rows])

    @extend_schema(operation_id="block_player", request=NewBlock, responses={200: Blocked})
    def post(self, request: Request) -> Response:
        """Ends our friendship, and stops invitations, requests, seats and messages between us."""
        player_id = self.body(NewBlock)["player_id"]
        return Response(Blocked(Person.of(friends.block(self.player, player_id))))


class OneBlock(ApiView):
    @extend_schema(operation_id="unblock_player", responses={204: None})
    def delete(self, request: Request, player_id: str) -> Response:
        friends.unblock(self.player, player_id)
        return Response(status=204)
