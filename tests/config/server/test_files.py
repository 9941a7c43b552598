import gzip
import re

import pytest


@pytest.fixture(autouse=True)
def build(settings, tmp_path):
    settings.WHITENOISE_ROOT = tmp_path
    settings.WHITENOISE_AUTOREFRESH = False  # As on a real site.
    (tmp_path / "assets").mkdir()
    (tmp_path / "index.html").write_text("<head><title>Tablée</title></head>")
    (tmp_path / "sw.js").write_text("// worker")
    (tmp_path / "assets/app-1a2b.js").write_text("let a;" * 100)
    (tmp_path / "assets/app-1a2b.js.gz").write_bytes(gzip.compress(b"let a;" * 100))
    return tmp_path


@pytest.mark.parametrize("path", ["/", "/join/ABCD-EFGH", "/join/ABCD.", "/tables/x1/replay", "/apiary"])
def test_every_address_of_the_app_gets_its_page(client, db, path):
    response = client.get(path)
    assert re.sub("<meta [^>]*>", "", response.text) == "<head><title>Tablée</title></head>"
    assert "no-cache" in response["Cache-Control"]
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "csrftoken" in response.cookies


def test_an_unchanged_page_is_not_sent_again(client):
    assert client.get("/", headers={"If-None-Match": client.get("/")["ETag"]}).status_code == 304


def test_a_file_cant_be_posted_to(client):
    assert client.post("/sw.js").json()["code"] == "method_not_allowed"


def test_an_asset_is_sent_compressed_and_for_keeps(client):
    response = client.get("/assets/app-1a2b.js", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(response.getvalue()) == b"let a;" * 100
    assert "immutable" in response["Cache-Control"]
    assert response["Vary"] == "Accept-Encoding"


def test_the_service_worker_is_checked_at_every_load(client):
    response = client.get("/sw.js")
    assert response["Cache-Control"].startswith("max-age=0")
    assert client.get("/sw.js", headers={"If-None-Match": response["ETag"]}).status_code == 304


@pytest.mark.parametrize(
    "path", ["/assets/old-9z.js", "/missing.png", "/assets/../../settings.py", "/static/x.css", "/assets/%00"]
)
def test_a_missing_file_is_not_answered_with_the_page(client, path):
    assert client.get(path).status_code == 404


def test_in_development_a_new_build_is_served_without_a_restart(client, settings, build):
    settings.WHITENOISE_AUTOREFRESH = True
    assert client.get("/new.js").status_code == 404
    (build / "new.js").write_text("new")
    assert client.get("/new.js").getvalue() == b"new"


def test_the_files_of_djangos_apps_need_no_collecting(client):
    assert client.get("/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css")[
        "Content-Type"
    ].startswith("text/css")


@pytest.mark.filterwarnings("ignore:No directory at")
def test_an_app_that_is_not_built_says_so(client, settings, build):
    settings.WHITENOISE_ROOT = build / "nowhere"
    assert "make setup" in client.get("/").json()["detail"]


def test_the_page_has_only_the_readers_language(client, build):
    notices = '<span lang="en">Old</span> <span lang="pt-br">Velho</span>'
    (build / "index.html").write_text(f'<html lang="en">{notices}')
    page = client.get("/", headers={"Accept-Language": "pt-PT"}).text
    assert page == '<html lang="pt-br"><span lang="pt-br">Velho</span>'
