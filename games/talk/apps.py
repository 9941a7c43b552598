from importlib import import_module

from django.apps import AppConfig


class TalkConfig(AppConfig):
    name = "games.talk"
    verbose_name = "Table talk"

    def ready(self) -> None:
        import_module(f"{self.name}.personal_data")
