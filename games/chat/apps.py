from importlib import import_module

from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "games.chat"
    label = "talk"  # Stored sites and backups name its tables and migrations by this.
    verbose_name = "Table talk"

    def ready(self) -> None:
        import_module(f"{self.name}.personal_data")
