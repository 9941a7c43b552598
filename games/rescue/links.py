"""An organiser's rescue link. It gives a guest's place in one club, and nothing else of theirs."""

from django.utils.translation import gettext_lazy as _

from accounts import rescue_codes
from accounts.appearance import Reader
from accounts.models import Block, Player, RescueCode
from core.errors import ApiError
from core.i18n import current_language
from games.clubs import access, names
from games.clubs.models import Club, Member, Role
from games.rescue import places

KIND = "club"


def issue(club_id: str, organiser: Player, player_id: str) -> rescue_codes.NewRescueCode:
    with access.lock_as_organiser(club_id, organiser.id, player_id) as club:
        member = access.member_of(club, player_id)
        if refusal := why_not(member.player, organiser.id):
            raise refusal
        return rescue_codes.issue(member.player, KIND, issuer=organiser, scope=club.id)


def why_not(player: Player, organiser_id: str = "") -> ApiError | None:
    if player.id == organiser_id:
        return ApiError("forbidden", _("To play on another device yourself, link it under Me."))
    if not player.is_guest:
        return ApiError("forbidden", _("This player has an account. They get back in by logging in."))
    if player.keeper_id:
        return ApiError("forbidden", _("This is a profile. Only its keeper can move it to another device."))
    return None


def _holds(code: RescueCode, player: Player) -> bool:
    members = Member.objects.filter(club=code.scope, player__suspended_at=None)
    by_an_organiser = members.filter(player=code.issuer_id, role=Role.ORGANISER).exists()
    return by_an_organiser and members.filter(player=player).exists() and not why_not(player)


def _place(code: RescueCode, reader: Reader) -> str | None:
    club = Club.objects.filter(id=code.scope).first()
    return names.name_for(club, reader) if club else None


def _give(code: RescueCode, old: Player, caller: Player | None) -> Player:
    with access.lock_club(code.scope) as club:
        if not _holds(code, old):  # Roles change under the club's lock, which was not held until now.
            raise ApiError(
                "not_found", _("This rescue link no longer works. Ask for a new one."), field="code"
            )
        if caller == old:
            raise ApiError("wrong_status", _("This place is already yours, on this device."))
        if caller:
            _require_newcomer(club, caller, old)
        new = caller or _new_guest(club, old)
        places.give(club, old, new, code.issuer_id)
        return new


def _require_newcomer(club: Club, caller: Player, old: Player) -> None:
    """Two places become one for good, so another member must not lose theirs by opening the link."""
    own = club.members.filter(player=caller).first()
    has_own = own and (own.is_organiser or own.joined_at < club.members.get(player=old).joined_at)
    if has_own or caller.is_screen:
        raise ApiError(
            "forbidden", _("You have a place of your own in this club. This link is for someone else.")
        )


def _new_guest(club: Club, old: Player) -> Player:
    """Members who block the old player block the new one. Whom the old one blocks is their own secret."""
    new = Player.objects.create(
        name=old.name, avatar=old.avatar, language=current_language(), time_zone=club.time_zone
    )
    for block in Block.objects.filter(blocked=old, blocker__memberships__club=club):
        block.pk, block.blocked = None, new
        block.save()
    return new


rescue_codes.KINDS[KIND] = rescue_codes.Kind(_give, _holds, _place)
