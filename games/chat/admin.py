"""Reported messages, for the person who runs the site. No other conversation can be read here."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from games.chat import actions
from games.chat.models import Message, Report

LEADING_UP = 10


@admin.register(Report)
class ReportAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["said", "sender", "reporter", "reason", "created_at", "handled"]
    list_filter = ["handled"]
    list_select_related = ["sender", "reporter"]
    ordering = ["handled", "-created_at"]
    readonly_fields = ["said", "sender", "reporter", "reason", "table", "created_at", "conversation"]
    fields = [*readonly_fields, "handled"]
    actions = ["remove_messages", "mark_handled"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "handled__exact"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description="leading up to it")
    def conversation(self, report: Report) -> str:
        if not report.message:
            return "The message was removed."
        earlier = Message.objects.filter(table=report.message.table_id, sent_at__lte=report.message.sent_at)
        latest = list(earlier.select_related("sender").order_by("-sent_at")[:LEADING_UP])
        lines = ((message.sender.name, str(message)) for message in reversed(latest))
        return format_html("<ol>{}</ol>", format_html_join("", "<li><b>{}</b>: {}</li>", lines))

    @admin.action(description="Remove the messages for everyone", permissions=["change"])
    def remove_messages(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        messages = list(Message.objects.filter(reports__in=queryset).distinct())
        Report.objects.filter(message__in=messages).update(handled=True)
        for message in messages:
            actions.remove(message)
        self.message_user(request, f"Messages removed: {len(messages)}.")

    @admin.action(description="Mark as handled", permissions=["change"])
    def mark_handled(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        self.message_user(request, f"Reports handled: {queryset.update(handled=True)}.")
