from django.apps import AppConfig


class AnalysisConfig(AppConfig):
    name = "games.analysis"
    label = "story"  # Stored sites and backups name its tables and migrations by this.
