"""The host's page in a terminal, and the way to it."""

import textwrap
from typing import TYPE_CHECKING

import click
from django.conf import settings

from config.cli import site
from config.command_line import command
from config.server import database, last_port, locks, site_key, stored_settings
from core.live_settings import live

if TYPE_CHECKING:
    from config.host.finding import Finding

MARKS = {"problem": ("PROBLEM", "red"), "advice": ("ADVICE", "yellow"), "good": ("OK", "green")}
MARGIN = 9
# A stopped site does no work, and that is no fault.
ONLY_WHILE_RUNNING = {"clock", "backlog"}


def describe_link(code: str) -> str:
    from config.host import first_link  # It needs Django to be set up.

    return (
        "To become this site's host, open this link. Keep it to yourself: it works once, for a day.\n\n"
        f"  {first_link.url_of(code)}\n"
    )


def describe_page() -> str:
    return f"The host's page is {live.PUBLIC_URL}/host"


def for_this_site(name: str) -> str:
    options = ["--data-dir", settings.DATA_DIR] if "TABLEE_DATA_DIR" in settings.GIVEN_VARIABLES else []
    options += ["--port", settings.PORT] if "TABLEE_PORT" in settings.GIVEN_VARIABLES else []
    return command(name, *options)


def describe_no_host() -> str:
    return f"This site has no host yet. To become its host, run:\n  {for_this_site('host-link')}"


def show(finding: "Finding") -> None:
    mark, colour = MARKS[finding.state]
    click.echo(click.style(mark.ljust(MARGIN), colour, bold=True) + finding.title)
    for line in textwrap.wrap(finding.detail, 70, break_long_words=False, break_on_hyphens=False):
        click.echo(" " * MARGIN + line)


@click.command()
def doctor() -> None:
    """Say what works on this site, and what to do about the rest.

    It runs the checks of the host's page, and changes nothing. The exit status is 1 if it finds a problem.
    """
    last_port.recall()
    with site.existing():
        from config.host import checks, first_link  # They need Django to be set up.

        database.require_current()
        site_key.load()
        stored_settings.load_at_start()
        running = locks.is_in_use()
        if not running:
            state = f"Tablée is not running, so nobody can play. To start it:\n  {for_this_site('serve')}"
        else:
            state = "A server or a worker is running." if settings.REDIS_URL else "Tablée is running."
        click.echo(f"The site is in {locks.location()}.\n{state}\n")
        findings = [one for one in checks.run_all() if running or one.id not in ONLY_WHILE_RUNNING]
        for finding in sorted(findings, key=lambda one: list(MARKS).index(one.state)):
            show(finding)
        click.echo(f"\n{describe_page() if first_link.hosts().exists() else describe_no_host()}")
    if any(finding.state == "problem" for finding in findings):
        raise SystemExit(1)


@click.command("host-link")
def host_link() -> None:
    """Print a link that makes its opener the host, if the site has none.

    It replaces the links that were printed before.
    """
    last_port.recall()
    with site.existing():
        from config.host import first_link  # It needs Django to be set up.

        database.migrate()
        stored_settings.load_at_start()
        if not (code := first_link.issue()):
            names = ", ".join(first_link.hosts().order_by("id").values_list("username", flat=True))
            raise click.ClickException(
                f"This site has a host already: {names}. 'tablee reset-password' lets them back in,"
                " and 'tablee create-admin' adds another."
            )
        click.echo(describe_link(code))
