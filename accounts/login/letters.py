"""The mail that an account needs. A worker sends it, so that no request waits for the mail server."""

from django.conf import settings
from kombu.exceptions import OperationalError

from accounts.models import Player, User
from accounts.refusals import Refusal
from accounts.tasks import send_letter
from accounts.words import say


def send_verification(user: User, to: str, key: str) -> None:
    link, language = f"{settings.PUBLIC_URL}/verify/{key}", _language_of(user)
    subject = say(
        en="Confirm your address for Tablée", fr="Confirme ton adresse pour Tablée", language=language
    )
    text = say(
        en=f"Hello,\n\nOpen this link to confirm that this address is yours, for the account “{user}”:\n\n"
        f"{link}\n\nIt works for three days. If you didn’t ask for this, ignore this message.\n",
        fr=f"Bonjour,\n\nOuvre ce lien pour confirmer que cette adresse est la tienne, pour le compte "
        f"« {user} » :\n\n{link}\n\nIl marche pendant trois jours. "
        "Si tu n’as rien demandé, ignore ce message.\n",
        language=language,
    )
    _post(to, subject, text)


def send_reset(user: User, to: str, key: str) -> None:
    link, language = f"{settings.PUBLIC_URL}/reset/{key}", _language_of(user)
    subject = say(
        en="Choose a new password for Tablée",
        fr="Choisis un nouveau mot de passe pour Tablée",
        language=language,
    )
    text = say(
        en=f"Hello,\n\nOpen this link to choose a new password for the account “{user}”:\n\n{link}\n\n"
        "It works once, for a day. If you didn’t ask for this, ignore this message: "
        "your password stays as it is.\n",
        fr=f"Bonjour,\n\nOuvre ce lien pour choisir un nouveau mot de passe pour le compte « {user} » :\n\n"
        f"{link}\n\nIl marche une fois, pendant un jour. Si tu n’as rien demandé, ignore ce message : "
        "ton mot de passe ne change pas.\n",
        language=language,
    )
    _post(to, subject, text)


def _language_of(user: User) -> str | None:
    """None while signing up, when the reader is the one who is asking."""
    return Player.objects.filter(user=user).values_list("language", flat=True).first()


def _post(to: str, subject: str, text: str) -> None:
    try:
        # The text holds a secret link, which Celery would otherwise log.
        send_letter.apply_async((to, subject, text), argsrepr="(a letter)")  # type: ignore[call-arg]
    except OperationalError:
        raise Refusal(
            "unavailable",
            en="We can’t send mail just now. Try again in a moment.",
            fr="On ne peut pas envoyer d’e-mail pour l’instant. Réessaie dans un moment.",
            retry_after=10,
        ) from None
