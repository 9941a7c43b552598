"""The API's reference: its OpenAPI schema, and a page to browse it that loads nothing from other hosts."""

from functools import cache

from django.http import HttpResponse
from django.urls import path
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from accounts.base_view import ApiView


@cache
def schema_json() -> bytes:
    with translation.override("en"):
        schema = SchemaGenerator().get_schema(public=True)
    return bytes(OpenApiJsonRenderer().render(schema))


class Schema(ApiView):
    permission_classes = [AllowAny]

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        if "text/html" in request.headers.get("Accept", "") and "format" not in request.query_params:
            return HttpResponse(PAGE)
        return HttpResponse(schema_json(), content_type="application/json")


PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tablée API</title>
<link rel="icon" href="/static/drf_spectacular_sidecar/swagger-ui-dist/favicon-32x32.png">
<link rel="stylesheet" href="/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css">
<main id="reference"></main>
<script src="/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"></script>
<script src="/static/reference.js"></script>
</html>
"""

urlpatterns = [path("", Schema.as_view())]
