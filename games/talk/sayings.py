"""What can be said at any table. Each reader gets it in their own language."""

from typing import Literal

from games.rules.options import Words

Reaction = Literal["bravo", "laugh", "wow", "sad", "grr", "love"]

# A reaction is a picture. These words stand for it in notices and for screen readers.
REACTIONS = {
    "bravo": Words(en="Bravo!", fr="Bravo\u00a0!"),
    "laugh": Words(en="Ha ha!", fr="Ha ha\u00a0!"),
    "wow": Words(en="Wow!", fr="Ouah\u00a0!"),
    "sad": Words(en="Oh no…", fr="Oh non…"),
    "grr": Words(en="Grr!", fr="Grr\u00a0!"),
    "love": Words(en="Love it!", fr="J’adore\u00a0!"),
}

PHRASES = {
    "hello": Words(en="Hello!", fr="Salut\u00a0!"),
    "good_luck": Words(en="Good luck!", fr="Bonne chance\u00a0!"),
    "well_played": Words(en="Well played!", fr="Bien joué\u00a0!"),
    "lucky": Words(en="So lucky!", fr="Quelle chance\u00a0!"),
    "so_close": Words(en="So close!", fr="Presque\u00a0!"),
    "oops": Words(en="Oops!", fr="Oups\u00a0!"),
    "sorry": Words(en="Sorry!", fr="Pardon\u00a0!"),
    "thanks": Words(en="Thank you!", fr="Merci\u00a0!"),
    "back_soon": Words(en="Back soon", fr="Je reviens"),
    "take_your_time": Words(en="Take your time", fr="Prends ton temps"),
    "good_game": Words(en="Good game!", fr="Belle partie\u00a0!"),
    "again": Words(en="One more?", fr="On en refait une\u00a0?"),
}
