"""The tables that a given set of migrations makes, whichever version of Tablée is installed."""

from collections.abc import Iterable
from typing import Any

from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from config.server.database import Migration


def models_after(loader: MigrationLoader, migrations: Iterable[Migration]) -> dict[str, type[Model]]:
    nodes = sorted(key for key in migrations if key in loader.graph.nodes)
    state = loader.graph.make_state(nodes, real_apps=loader.unmigrated_apps)
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}


def columns_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    fields = model._meta.local_concrete_fields
    return {field.column: field for field in fields if not field.generated}
