"""How commands get a password. It is never an argument, which other users of the machine could read."""

import sys
from getpass import getpass
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.login.passwords import MAX_PASSWORD
from core.names import new_code


class PasswordCommand(BaseCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--ask",
            action="store_true",
            help="Type the password, or give it on standard input, in place of getting a random one.",
        )

    def password(self, options: dict[str, Any]) -> str:
        if not options["ask"]:
            return "-".join(new_code(4) for _ in range(4)).lower()
        password = (getpass() if sys.stdin.isatty() else sys.stdin.readline()).strip()
        if sys.stdin.isatty() and getpass("Again: ").strip() != password:
            raise CommandError("The two passwords differ.")
        if len(password) > MAX_PASSWORD:
            raise CommandError(f"A password has {MAX_PASSWORD} characters at most.")
        try:
            validate_password(password)
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        return password

    def show_password(self, password: str, options: dict[str, Any]) -> None:
        if not options["ask"]:
            self.stdout.write(f"Password: {password}")
