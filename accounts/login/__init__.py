"""Usernames, passwords, e-mail addresses and passkeys: what django-allauth needs from us."""
