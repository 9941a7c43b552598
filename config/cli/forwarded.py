"""Management commands of the Django apps, offered as `tablee` commands."""

import click
from django.core.management import get_commands, load_command_class

from config.cli import site
from config.server import database, last_port, stored_settings


def forward(name: str, summary: str, *, needs_database: bool = True) -> click.Command:
    @click.command(
        name, help=summary, add_help_option=False, context_settings={"ignore_unknown_options": True}
    )
    @click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
    def command(arguments: tuple[str, ...]) -> None:
        with_database = needs_database and not {"-h", "--help"} & set(arguments)
        last_port.recall()
        with site.existing() if with_database else site.opened(with_database=False):
            if with_database:
                database.migrate()
                stored_settings.load_at_start()
            module = name.replace("-", "_")
            load_command_class(get_commands()[module], module).run_from_argv(["tablee", name, *arguments])

    return command


COMMANDS = [
    forward("verify", "Replay an exported game, and say whether it was fair.", needs_database=False),
    forward("reset-password", "Give a player a new password."),
    forward("rescue", "Make a link that lets a player back in."),
    forward("create-admin", "Make an account that can open the host's page and /admin/."),
]
