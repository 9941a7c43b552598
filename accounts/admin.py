"""Players, as the person who runs the site sees them: no password, token or code."""

from typing import Any

from allauth.account import admin as _emails  # noqa: F401 - registers what is unregistered below.
from allauth.account.models import EmailAddress
from allauth.mfa import admin as _passkeys  # noqa: F401
from allauth.mfa.models import Authenticator
from django.contrib import admin, messages
from django.contrib.auth import admin as _groups  # noqa: F401
from django.contrib.auth.models import Group
from django.db.models import Max, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from accounts import moderation, personal_data, rescuing, searching
from accounts.login.addresses import tidy_address
from accounts.models import Player
from core.names import name_key, tidy_name

admin.site.unregister([Authenticator, EmailAddress, Group])


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name", "username", "keeper", "suspended", "created_at", "last_seen"]
    list_filter = [
        ("user", admin.EmptyFieldListFilter),
        ("suspended_at", admin.EmptyFieldListFilter),
        "user__is_staff",
        "language",
    ]
    search_fields = ["name"]
    search_help_text = "A name, a username, an e-mail address or an id."
    ordering = ["-created_at"]
    readonly_fields = [
        "id",
        "username",
        "email",
        "keeper",
        "suspended",
        "avatar",
        "language",
        "created_at",
        "last_seen",
    ]
    fields = ["name", *readonly_fields]
    actions = ["rescue", "suspend", "restore"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """By default a URL can filter on any column, which would reveal codes letter by letter."""
        return lookup in ("user__isempty", "suspended_at__isempty", "user__is_staff__exact", "language")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        people = searching.people().select_related("user", "keeper")
        return people.annotate(used_at=Max("credentials__used_at"))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        if not (term := tidy_name(search_term)):
            return queryset, False
        account = Q(user__username_key__contains=name_key(term)) | Q(user__email=tidy_address(term))
        return queryset.filter(Q(name__icontains=term) | Q(id=term) | account), False

    @admin.display(ordering="user__username_key", empty_value="(guest)")
    def username(self, player: Player) -> str | None:
        return player.user.username if player.user else "(profile)" if player.keeper_id else None

    def email(self, player: Player) -> str:
        return player.user.email if player.user else ""

    def suspended(self, player: Player) -> str:
        return "suspended" if player.is_suspended else ""

    @admin.display(ordering="used_at")
    def last_seen(self, player: Any) -> Any:
        return player.used_at and player.used_at.date()

    @admin.action(description="Make a rescue link, to let this player back in", permissions=["rescue"])
    def rescue(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        player, *others = queryset
        if others:
            self.message_user(request, "Select one player: each link is for one person.", messages.ERROR)
        elif self.suspended(player):
            self.message_user(request, f"{player} is suspended. Lift the suspension first.", messages.ERROR)
        else:
            self.log_change(request, player, "Made a rescue link.")
            text = "Send this link to {}, and to nobody else. It works once, for three days: <code>{}</code>"
            self.message_user(request, format_html(text, player, rescuing.issue_as_host(player).url))

    def has_rescue_permission(self, request: HttpRequest) -> bool:
        """Whoever makes a link can be that player."""
        return bool(getattr(request.user, "is_superuser", False))

    @admin.action(description="Suspend: shut out, and resign their games", permissions=["change"])
    def suspend(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        others = [player for player in queryset if player.user_id != request.user.pk and not player.keeper_id]
        chosen = [player for player in others if not player.is_staff or len(queryset) == 1]
        for player in chosen:
            moderation.suspend(player.id)
        spared = "You can’t suspend yourself or a profile, nor an administrator together with others."
        self.message_user(request, f"Suspended: {len(chosen)}. {spared}")

    @admin.action(description="Lift the suspension", permissions=["change"])
    def restore(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        suspended = [player for player in queryset if player.is_suspended]
        for player in suspended:
            moderation.lift_suspension(player.id)
        self.message_user(request, f"Restored: {len(suspended)}.")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        if form.has_changed() and (name := tidy_name(obj.name)):
            moderation.rename(obj.id, name)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django's own list would include rows that `erase` keeps, and need a permission for each model."""
        return (
            [f"{player}, with their account, profiles and personal data" for player in objs],
            {"players": len(objs)},
            set(),
            [],
        )

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        personal_data.erase(obj.id)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            personal_data.erase(player.id)
