"""Routes for the codes that log a player in on another device."""

from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import codes
from accounts.api.guests import EntryView, Welcome
from accounts.api.me import Confirmation, PasswordField
from accounts.base_view import ApiView
from accounts.login import passwords
from accounts.login.error_messages import reworded
from accounts.models import User
from accounts.schemas import LinkedMessage
from core import pubsub, rate_limits
from core.api.fields import BodySerializer, StrictCharField, StrictChoiceField
from core.api.json import Time
from core.errors import ApiError


class NewLinkCode(Struct):
    """`url` opens the app with the code filled in: it is what a QR code holds."""

    code: str
    expires_at: Time
    url: str


class NewRecoveryCode(Struct):
    """Shown this once."""

    code: str


class Redemption(BodySerializer):
    code = StrictCharField(max_length=64, help_text="Letter case, spaces and dashes are ignored.")
    client = StrictChoiceField(["api", "browser"])


class Recovery(Redemption):
    password = PasswordField(help_text="The new password, when the code belongs to an account.")


class LinkCodes(ApiView):
    throttle_scopes = {"POST": ["new_code"]}

    @extend_schema(operation_id="create_link_code", request=None, responses={201: NewLinkCode})
    def post(self, request: Request) -> Response:
        """A code that is good once, for ten minutes, to be me on another device."""
        code, expires_at = codes.issue_link_code(self.credential)
        return Response(NewLinkCode(code, expires_at, f"{settings.PUBLIC_URL}/link#{code}"), status=201)


class RedeemLinkCode(EntryView):
    @extend_schema(operation_id="redeem_link_code", request=Redemption, responses={200: Welcome})
    def post(self, request: Request) -> Response:
        """A browser that was a guest brings that guest's tables and friends along."""
        body = self.body(Redemption)
        with transaction.atomic():
            player = codes.use_link_code(body["code"], self.address)
            pubsub.publish_on_commit(player.id, LinkedMessage())
            return Response(self.welcome(player, body["client"]))


class RecoveryCode(ApiView):
    throttle_scopes = {"POST": ["new_code"]}

    @extend_schema(
        operation_id="create_recovery_code", request=Confirmation, responses={201: NewRecoveryCode}
    )
    def post(self, request: Request) -> Response:
        """A code to keep, which gets me back in until I replace or delete it."""
        passwords.confirm(self.player, self.body(Confirmation).get("password"), self.address)
        return Response(NewRecoveryCode(codes.issue_recovery_code(self.player)), status=201)

    @extend_schema(operation_id="delete_recovery_code", responses={204: None})
    def delete(self, request: Request) -> Response:
        codes.drop_recovery_code(self.player)
        return Response(status=204)


class RedeemRecoveryCode(EntryView):
    @extend_schema(operation_id="redeem_recovery_code", request=Recovery, responses={200: Welcome})
    def post(self, request: Request) -> Response:
        """For an account it also sets a new password, which revokes every other device and token."""
        body = self.body(Recovery)
        player = codes.owner_of_recovery_code(body["code"], self.address)
        if player.user:
            rate_limits.check_rate("password_change", player.id)
            passwords.replace(player.user, _good_password(body.get("password", ""), player.user))
        with transaction.atomic():
            return Response(self.welcome(player, body["client"]))


def _good_password(password: str, user: User) -> str:
    if not password:
        raise ApiError(
            "invalid",
            format_lazy(_("Choose a new password for the account “{username}”."), username=user),
            field="password",
        )
    try:
        validate_password(password, user)
    except ValidationError as error:
        message = reworded({"code": error.error_list[0].code, "message": error.messages[0]})["message"]
        raise ApiError("invalid", message, field="password") from None
    return password
