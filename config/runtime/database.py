"""Brings the database up to date, one process at a time."""

from django.core.management import call_command


def migrate() -> None:
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
