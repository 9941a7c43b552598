"""What can be said at any table. Each reader gets it in their own language."""

from typing import Literal

from django.utils.translation import gettext_lazy as _

Reaction = Literal["bravo", "laugh", "wow", "sad", "grr", "love"]

# A reaction is a picture. These words stand for it in notices and for screen readers.
REACTIONS = {
    "bravo": _("Bravo!"),
    "laugh": _("Ha ha!"),
    "wow": _("Wow!"),
    "sad": _("Oh no…"),
    "grr": _("Grr!"),
    "love": _("Love it!"),
}

PHRASES = {
    "hello": _("Hello!"),
    "good_luck": _("Good luck!"),
    "well_played": _("Well played!"),
    "lucky": _("So lucky!"),
    "so_close": _("So close!"),
    "oops": _("Oops!"),
    "sorry": _("Sorry!"),
    "thanks": _("Thank you!"),
    "back_soon": _("Back soon"),
    "take_your_time": _("Take your time"),
    "good_game": _("Good game!"),
    "again": _("One more?"),
}
