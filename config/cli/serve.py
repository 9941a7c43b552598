import signal
from contextlib import ExitStack, suppress

import click
import segno
from django.conf import settings

from config.cli import site
from config.runtime import database, workers
from config.runtime.server import Server, claim_port


def announce() -> None:
    click.echo(f"\nTablée is ready at {settings.PUBLIC_URL}\n")
    with suppress(UnicodeEncodeError):  # Some consoles can't draw it; the address is enough.
        segno.make_qr(settings.PUBLIC_URL).terminal(compact=True, border=2)
    click.echo(f"\nOpen it on a phone, or scan the code. Ctrl-C stops it.\nData: {settings.DATA_DIR}")


@click.command()
def serve() -> None:
    """Serve the app, the API and the sockets.

    With no REDIS_URL, this also runs the bots, the clock and the notices.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), site.opened(), ExitStack() as stack:
        listener = stack.enter_context(claim_port(settings.HOST, settings.PORT))
        database.migrate()
        server = Server(on_ready=announce)
        if not settings.REDIS_URL:
            stack.enter_context(workers.running())
        server.run([listener])
    click.echo("Tablée has stopped.")
