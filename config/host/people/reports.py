"""The reports that wait for the host."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.host.base_view import HostView
from config.host.finding import Finding
from config.host.people import players
from core.api.json import Time
from core.api.pagination import Page, PageQuery
from core.errors import ApiError
from core.i18n import current_language
from games.chat import actions, reports
from games.chat.models import Report


def check() -> Finding:
    if count := reports.waiting().count():
        return Finding("reports", "advice", reports.title(count), _("As the host, you decide what to do."))
    detail = _("You can also find a player, to let them back in or to suspend them.")
    return Finding("reports", "good", _("No report is waiting"), detail)


class ReportedLine(Struct):
    name: str
    text: str


class Complaint(Struct):
    """`name` is null once the reporter is erased."""

    name: str | None
    reason: str


class HostReport(Struct):
    """A reported message, and those `before` it at its table. `sender` is null once they are erased."""

    id: str
    created_at: Time
    said: str
    sender: players.HostPlayer | None
    sender_name: str
    is_removed: bool
    before: list[ReportedLine]
    complaints: list[Complaint]


def present(report: Report) -> HostReport:
    lines = reports.leading_up_to(report.message) if report.message else []
    language = current_language()
    shown = [ReportedLine(one.sender.name, one.words(language)[language]) for one in lines]
    same = reports.of_same_messages(Report.objects.filter(id=report.id)).filter(handled=False)
    return HostReport(
        id=str(report.id),
        created_at=report.created_at,
        said=shown[-1].text if shown else report.said,
        sender=players.present(report.sender) if report.sender else None,
        sender_name=report.sender.name if report.sender else report.erased_name,
        is_removed=not report.message,
        before=shown[:-1],
        complaints=[Complaint(*row) for row in same.order_by("id").values_list("reporter__name", "reason")],
    )


class Reports(HostView):
    page_size = 20

    @extend_schema(operation_id="list_reports", parameters=[PageQuery], responses={200: Page[HostReport]})
    def get(self, request: Request) -> Response:
        """Those that wait, oldest first: one for each message."""
        rows = reports.waiting().select_related("message__sender", "sender__user")
        return self.get_paginated_response([present(row) for row in self.paginate_queryset(rows)])


class ReportView(HostView):
    def named(self) -> QuerySet[Report]:
        number = self.kwargs["id"]
        found = Report.objects.filter(id=int(number) if number.isdigit() and len(number) < 19 else 0)
        if not found.exists():
            raise ApiError("not_found", _("This report has been dealt with already."))
        return found


class Dismiss(ReportView):
    @extend_schema(operation_id="dismiss_report", request=None, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        """Closes every report of that message, which stays."""
        reports.handle(reports.of_same_messages(self.named()))
        return Response(status=204)


class RemoveMessage(ReportView):
    @extend_schema(operation_id="remove_reported_message", request=None, responses={204: None})
    def post(self, request: Request, id: str) -> Response:
        """Removes the message for everyone, and closes its reports."""
        actions.remove_reported(self.named())
        return Response(status=204)
