from importlib import import_module

from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "games.ratings"

    def ready(self) -> None:
        for receivers in ("recording", "personal_data"):
            import_module(f"{self.name}.{receivers}")
