import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.names import MAX_NAME, new_id

AVATARS = (
    "fox",
    "owl",
    "frog",
    "cat",
    "bear",
    "rabbit",
    "whale",
    "crab",
    "bee",
    "panda",
    "penguin",
    "turtle",
)


def any_avatar() -> str:
    return secrets.choice(AVATARS)


class Player(models.Model):
    """A person. A guest is a player with no user."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="player"
    )
    name = models.CharField(max_length=MAX_NAME)
    avatar = models.CharField(max_length=16, default=any_avatar)
    language = models.CharField(max_length=2, default="en")
    time_zone = models.CharField(max_length=64, default="UTC")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.user_id is None


class Credential(models.Model):
    """One way in: a browser, whose session holds this id, or an API token."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="credentials")
    token_hash = models.CharField(max_length=64, null=True, blank=True, unique=True)
    label = models.CharField(max_length=80, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.label or self.id


class Friendship(models.Model):
    asker = models.ForeignKey(Player, models.CASCADE, related_name="+")
    asked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    accepted = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["asker", "asked"], name="one_request_a_pair")]

    def __str__(self) -> str:
        return f"{self.asker_id} and {self.asked_id}"


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_a_pair")]

    def __str__(self) -> str:
        return f"{self.blocker_id} blocks {self.blocked_id}"


def are_friends(one: str, other: str) -> bool:
    return Friendship.objects.filter(
        Q(asker=one, asked=other) | Q(asker=other, asked=one), accepted=True
    ).exists()


def blocked_with(player_id: str) -> set[str]:
    """Those whom this player blocks, and those who block them: a block holds both ways."""
    blocks = Block.objects.filter(Q(blocker=player_id) | Q(blocked=player_id))
    return {other for pair in blocks.values_list("blocker", "blocked") for other in pair} - {player_id}
