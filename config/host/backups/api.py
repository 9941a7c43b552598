from django.conf import settings
from django.db import transaction
from django.http import FileResponse, HttpResponseBase
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from config import backup_names
from config.host.backups import failures, inventory, presenters, schedule, schemas, second_folder, tasks
from config.host.backups.schedule import BACKUP_FOLDER
from config.host.base_view import HostView
from core.api.fields import BodySerializer, StrictBooleanField, StrictCharField
from core.errors import ApiError, not_found


class SecondFolderChange(BodySerializer):
    path = StrictCharField(max_length=500, help_text="A whole path on the server. It may begin with ~.")
    is_new_drive = StrictBooleanField(
        default=False, help_text="Accepts the same folder again, though it has lost its marker file."
    )


def require_on() -> None:
    if not settings.BACKUP_DAYS:
        raise ApiError("forbidden", _("TABLEE_BACKUPS turns them off. Make sure that your own backups work."))


def sweep_now() -> None:
    """If the task is lost, the next sweep finds the work."""
    transaction.on_commit(lambda: tasks.sweep.delay(), robust=True)


class Backups(HostView):
    @extend_schema(operation_id="get_host_backups", responses={200: schemas.Backups})
    def get(self, request: Request) -> Response:
        return Response(presenters.backups())

    @extend_schema(operation_id="request_host_backup", request=None, responses={202: schemas.Backups})
    def post(self, request: Request) -> Response:
        """Asks for a backup now. It is made, or has failed, when `state` is `idle` again."""
        require_on()
        schedule.update(is_requested=True)
        sweep_now()
        return Response(presenters.backups(), status=202)


class Download(HostView):
    @extend_schema(
        operation_id="download_host_backup", responses={(200, "application/zip"): OpenApiTypes.BINARY}
    )
    def get(self, request: Request, name: str) -> HttpResponseBase:
        """It holds everybody's data and the site's key."""
        parsed = backup_names.parse(name)
        if not parsed or parsed.site != schedule.current().site:
            raise not_found()
        try:
            file = (inventory.folder() / name).open("rb")
        except OSError:
            raise ApiError("not_found", _("This backup is not on this computer, or no longer.")) from None
        return FileResponse(file, as_attachment=True, content_type="application/zip")


class SecondFolder(HostView):
    @extend_schema(
        operation_id="set_host_backup_folder", request=SecondFolderChange, responses={200: schemas.Backups}
    )
    def put(self, request: Request) -> Response:
        """Tablée writes there at once, to check it. A fixed folder can only be given again."""
        body = self.body(SecondFolderChange)
        folder = second_folder.from_typed(body["path"])
        require_on()
        if schedule.is_copy():
            raise ApiError("forbidden", _("A restored copy has no second folder."))
        if not folder:
            message = _("Write the folder’s whole path on the computer that runs Tablée, such as {example}.")
            raise ApiError("invalid", message.format(example=second_folder.EXAMPLE), field="path")
        if not BACKUP_FOLDER.is_fixed:
            folder = second_folder.as_on_disk(folder)
        elif str(folder) != settings.BACKUP_FOLDER:
            BACKUP_FOLDER.refuse_if_fixed()
        try:
            if str(folder) == schedule.current().second_marked and not body["is_new_drive"]:
                second_folder.require_present(folder)
            second_folder.prepare(folder)
        except (OSError, failures.KnownFailureError) as error:
            raise ApiError("invalid", failures.describe(failures.facts_of(error)), field="path") from None
        if not BACKUP_FOLDER.is_fixed:
            BACKUP_FOLDER.save(str(folder))
        schedule.update(second_marked=str(folder), second_tried="", retry_at=None)
        sweep_now()
        return Response(presenters.backups())

    @extend_schema(operation_id="forget_host_backup_folder", responses={200: schemas.Backups})
    def delete(self, request: Request) -> Response:
        """The copies that are there stay, and Tablée no longer deletes them."""
        BACKUP_FOLDER.save(None)
        schedule.update(second_marked="", second_tried="", second_failure=None)
        return Response(presenters.backups())
