"""What every command does first, and how it fails: with one line that names the cause."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
import django
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError


@contextmanager
def opened() -> Iterator[None]:
    try:
        django.setup()
        yield
    except ImproperlyConfigured as error:
        raise click.ClickException(str(error)) from None
    except DatabaseError as error:
        raise click.ClickException(f"Can't use the database: {str(error).splitlines()[0]}") from None
