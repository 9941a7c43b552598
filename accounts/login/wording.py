"""allauth's errors, keeping its format and codes, in our own words."""

from typing import Any

from accounts.words import say

SENTENCES = {
    "required": ("This can’t be left empty.", "Il faut remplir ce champ."),
    "username_password_mismatch": (
        "The username or the password is wrong.",
        "Le pseudo ou le mot de passe n’est pas le bon.",
    ),
    "incorrect_password": ("That’s not your password.", "Ce n’est pas ton mot de passe."),
    "enter_current_password": ("That’s not your password.", "Ce n’est pas ton mot de passe."),
    "password_too_short": (
        "A password needs at least 8 characters.",
        "Un mot de passe doit avoir au moins 8 caractères.",
    ),
    "password_too_common": (
        "This password is too easy to guess. Try three words that don’t go together.",
        "Ce mot de passe est trop facile à deviner. Essaie trois mots qui ne vont pas ensemble.",
    ),
    "email.invalid": (
        "This doesn’t look like an e-mail address.",
        "Ça ne ressemble pas à une adresse e-mail.",
    ),
    "duplicate_email": ("This is already your address.", "C’est déjà ton adresse."),
    "email_taken": ("Another account has this address.", "Un autre compte a déjà cette adresse."),
    "unknown_email": ("This is not one of your addresses.", "Ce n’est pas une de tes adresses."),
    "cannot_remove_primary_email": (
        "First remove the address that is waiting to be confirmed.",
        "Retire d’abord l’adresse qui attend d’être confirmée.",
    ),
    "unverified_primary_email": ("Confirm this address first.", "Confirme d’abord cette adresse."),
    "invalid_or_expired_key": (
        "This link is too old, or has been used. Ask for a new one.",
        "Ce lien est trop vieux, ou il a déjà servi. Demandes-en un nouveau.",
    ),
    "incorrect_code": (
        "This passkey is not known here. Try again, or use your password.",
        "Cette clé d’accès n’est pas connue ici. Réessaie, ou utilise ton mot de passe.",
    ),
}
SENTENCES["invalid_password_reset"] = SENTENCES["invalid_or_expired_key"]


def reworded(error: dict[str, Any]) -> dict[str, Any]:
    sentence = SENTENCES.get(f"{error.get('param')}.{error['code']}") or SENTENCES.get(error["code"])
    return {**error, "message": say(en=sentence[0], fr=sentence[1])} if sentence else error
