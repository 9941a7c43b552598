"""An organiser's controls."""

from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from core.api.fields import MAX_INTEGER, BodySerializer, StrictIntegerField
from games.clubs.access import require_organiser
from games.clubs.tournaments import organising, progress, schemas, seating
from games.clubs.tournaments.api.base import TournamentView

ANSWERS = {200: schemas.Tournament}


class OfRound(BodySerializer):
    round = StrictIntegerField(
        required=False,
        min_value=1,
        max_value=MAX_INTEGER,
        help_text="If it has ended already, nothing happens.",
    )


class ControlView(TournamentView):
    def control(self, action: Callable[..., None], **arguments: Any) -> Response:
        def change() -> None:
            with self.change() as (tournament, member):
                require_organiser(member)
                action(tournament, **arguments)

        seating.run_transaction(change)
        progress.advance(self.tournament.id)
        return self.show()


class StartTournament(ControlView):
    @extend_schema(operation_id="start_tournament", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Twice is harmless."""
        return self.control(organising.start)


class CancelTournament(ControlView):
    @extend_schema(operation_id="cancel_tournament", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Before it starts."""
        return self.control(organising.cancel)


class PlayOut(ControlView):
    @extend_schema(operation_id="play_out_round", request=OfRound, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Stand-ins finish the running games, and the next round starts. Until then `playing_out` is true."""
        return self.control(organising.play_out, **self.body(OfRound))


class FinishTournament(ControlView):
    @extend_schema(operation_id="finish_tournament", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Stand-ins finish the running games, and no round follows."""
        return self.control(organising.finish_early)


class Freeze(ControlView):
    @extend_schema(operation_id="freeze_tournament", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        """Stops every table and clock at once."""
        return self.control(organising.set_frozen, frozen=True)


class Resume(ControlView):
    @extend_schema(operation_id="resume_tournament", request=None, responses=ANSWERS)
    def post(self, request: Request, id: str) -> Response:
        return self.control(organising.set_frozen, frozen=False)
