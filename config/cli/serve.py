import io
import sys
import time
from contextlib import ExitStack

import click
import redis
import segno
from django.conf import settings

from config.cli import site
from config.server import database, locks, metrics, workers
from config.server.web import Server, claim_port


def join_site(stack: ExitStack) -> None:
    if settings.REDIS_URL:
        try:
            redis.Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS).ping()
        except redis.RedisError as error:
            raise click.ClickException(f"Can't use the Redis at REDIS_URL: {error}") from None
    stack.enter_context(locks.serving())
    database.migrate(site.tell)
    metrics.publish()


def qr_code(text: str) -> str:
    """Empty on a console that can't draw it."""
    segno.make_qr(text).terminal(drawing := io.StringIO(), compact=True, border=2)
    return drawing.getvalue() if "█▀▄".encode(sys.stdout.encoding, "replace").count(b"?") == 0 else ""


def announce() -> None:
    lines = [
        f"\nTablée is ready at {settings.PUBLIC_URL}\n",
        qr_code(settings.PUBLIC_URL),
        "Open it on a phone, or scan the code. Ctrl-C stops it.",
        f"The site is in {locks.place()}.",
    ]
    if settings.REDIS_URL:
        lines.append("Bots, the clock and notices need 'tablee worker' to run too.")
    click.echo("\n".join(lines))


@click.command()
def serve() -> None:
    """Serve the app, the API and the sockets.

    With no REDIS_URL, this also runs the bots, the clock and the notices.
    """
    with site.until_stopped() as stack:
        listener = stack.enter_context(claim_port(settings.HOST, settings.PORT))
        join_site(stack)
        server = Server(on_ready=announce)
        if not settings.REDIS_URL:
            stack.enter_context(workers.running())
        server.run([listener])


@click.command()
def worker() -> None:
    """Run the bots, the clock and the notices of a site that has Redis.

    Any number may run at once.
    """
    with site.until_stopped() as stack:
        if not settings.REDIS_URL:
            raise click.ClickException(
                "A worker needs REDIS_URL. Without Redis, 'tablee serve' does its work."
            )
        join_site(stack)
        stack.enter_context(workers.running())
        click.echo("The worker is ready. Ctrl-C stops it.")
        while True:
            time.sleep(3600)
