import traceback

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from config import databases, environment, keys, network


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Games.Example.org/", "https://games.example.org"),
        ("  HTTPS://games.example.org:443 ", "https://games.example.org"),
        ("http://192.168.1.20:8000", "http://192.168.1.20:8000"),
        ("http://[::1]:8000/", "http://[::1]:8000"),
        ("https://tablée.example.org", "https://xn--table-esa.example.org"),
        ('"https://games.example.org"', "https://games.example.org"),
    ],
)
def test_the_public_address_is_read_as_a_browser_writes_it(monkeypatch, typed, origin):
    monkeypatch.setenv("TABLEE_PUBLIC_URL", typed)
    assert origin == environment.read().TABLEE_PUBLIC_URL


@pytest.mark.parametrize(
    "typed",
    [
        "games.example.org",
        "ftp://a.org",
        "https://a.org/games",
        "https://a.org:port",
        "https://",
        "https://a..org",
        "https://a.org.",
        "https://a .org",
        "http://my_pc:8000",
    ],
)
def test_a_public_address_that_cant_work_is_refused_by_name(monkeypatch, typed):
    monkeypatch.setenv("TABLEE_PUBLIC_URL", typed)
    with pytest.raises(
        ImproperlyConfigured, match=r"TABLEE_PUBLIC_URL must be .* https://games\.example\.org"
    ):
        environment.read()


@pytest.mark.parametrize(("typed", "host"), [("[::1]", "::1"), ("::", "::"), (" localhost", "localhost")])
def test_a_host_to_listen_on_is_an_address_or_a_name(monkeypatch, typed, host):
    monkeypatch.setenv("TABLEE_HOST", typed)
    assert host == environment.read().TABLEE_HOST


@pytest.mark.parametrize("typed", ["127.0.0.1:8000", "http://127.0.0.1", "[::1]:8000", "a..b"])
def test_a_host_to_listen_on_with_a_port_or_a_scheme_is_refused_by_name(monkeypatch, typed):
    monkeypatch.setenv("TABLEE_HOST", typed)
    with pytest.raises(ImproperlyConfigured, match=r"TABLEE_HOST must be .* no scheme or port"):
        environment.read()


def test_a_wrong_address_is_not_repeated_since_it_may_hold_a_password(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/tablee")
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL") as refusal:
        environment.read()
    assert "hunter2" not in "".join(traceback.format_exception(refusal.value))


@pytest.mark.parametrize(("typed", "value"), [("OFF", False), (" 0", False), ("True", True), ("", True)])
def test_a_switch_takes_the_usual_words(monkeypatch, typed, value):
    monkeypatch.setenv("TABLEE_RATE_LIMITS", typed)
    assert environment.read().TABLEE_RATE_LIMITS is value


def test_a_mistyped_switch_is_refused_and_not_read_as_off(monkeypatch):
    monkeypatch.setenv("TABLEE_INVITED_ONLY", "oui")
    with pytest.raises(ImproperlyConfigured, match="TABLEE_INVITED_ONLY must be one of on, "):
        environment.read()


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("TABLEE_PORT", " '08000' ", 8000),
        ("TABLEE_PORT", '""', 8000),
        ("TABLEE_LOG_LEVEL", "INFO", "info"),
        ("TABLEE_SECRET_KEY", "$HOME[1]", "$HOME[1]"),
        ("TABLEE_TRUSTED_PROXIES", "10.1.2.3/8,::1 127.0.0.1", ["10.0.0.0/8", "::1/128", "127.0.0.1/32"]),
        (
            "TABLEE_EXTRA_HOSTS",
            "MyPC.lan:8000, http://tablée.lan/ [fd00::1]",
            ["mypc.lan", "xn--table-esa.lan", "[fd00::1]"],
        ),
    ],
)
def test_a_setting_is_read_as_people_write_it(monkeypatch, name, typed, value):
    monkeypatch.setenv(name, typed)
    assert getattr(environment.read(), name) == value


@pytest.mark.parametrize("typed", ["soon", "-1", "61", "nan"])
def test_a_number_out_of_its_range_is_refused(monkeypatch, typed):
    monkeypatch.setenv("TABLEE_BOT_DELAY", typed)
    with pytest.raises(ImproperlyConfigured, match="TABLEE_BOT_DELAY must be a number from 0 to 60"):
        environment.read()


def test_a_number_may_have_a_decimal_comma(monkeypatch):
    monkeypatch.setenv("TABLEE_BOT_DELAY", "0,5")
    assert environment.read().TABLEE_BOT_DELAY == 0.5


@pytest.mark.parametrize(
    ("content", "state"), [(b"", "empty"), (b"\xff\xfe\x80", "damaged"), (b"\0" * 64, "damaged")]
)
def test_a_damaged_key_is_neither_used_nor_replaced(tmp_path, content, state):
    (tmp_path / keys.KEY_FILE).write_bytes(content)
    with pytest.raises(ImproperlyConfigured, match=f"is {state}"):
        keys.stored_key(tmp_path)
    assert (tmp_path / keys.KEY_FILE).read_bytes() == content


def test_a_key_saved_again_by_a_windows_editor_is_the_same_key(tmp_path):
    key = keys.new_key()
    (tmp_path / keys.KEY_FILE).write_bytes(f"{key}\r\n".encode("utf-8-sig"))
    assert keys.stored_key(tmp_path) == key


def test_the_address_shown_is_that_of_the_home_network(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.3", "wlan0": "192.168.1.20"}
    adapters = [
        network.ifaddr.Adapter(name, name, [network.ifaddr.IP(ip, 24, name)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.local_url("0.0.0.0", 8000) == "http://192.168.1.20:8000"


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.17.2"),
        ("bridge100", "192.168.64.1"),
        ("an-unknown-hypervisor0", "192.168.122.1"),
    ],
)
@pytest.mark.parametrize("home", ["192.168.86.20", "10.0.0.12"])
def test_a_virtual_machines_network_is_not_taken_for_the_home_network(monkeypatch, name, address, home):
    found = {name: address, "Intel(R) Wi-Fi 6 AX201": home}
    adapters = [
        network.ifaddr.Adapter(one, one, [network.ifaddr.IP(ip, 24, one)]) for one, ip in found.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.local_url("0.0.0.0", 8000) == f"http://{home}:8000"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("postgresql:///tablee", {}),
        ("postgres://db/tablee/", {"HOST": "db"}),
        ("postgres://%2Frun%2FPostgreSQL/tablee", {"HOST": "/run/PostgreSQL"}),
        ("postgres:///tablee?host=/run/postgresql", {"HOST": "/run/postgresql"}),
        ("postgres://h1:5432,h2:5433/tablee", {"HOST": "h1,h2", "PORT": "5432,5433"}),
        ("postgres://me:p@s%2Fs%w#[@db/tablee", {"HOST": "db", "USER": "me", "PASSWORD": "p@s/s%w#["}),
    ],
)
def test_a_database_address_is_read_as_libpq_reads_it(monkeypatch, tmp_path, typed, read):
    monkeypatch.setenv("DATABASE_URL", typed)
    database = databases.django_settings(environment.read().DATABASE_URL, tmp_path)
    named = {name: database[name] for name in ("NAME", "HOST", "PORT", "USER", "PASSWORD") if database[name]}
    assert named == {"NAME": "tablee", **read}


@pytest.mark.parametrize(
    ("name", "typed", "said"),
    [
        ("REDIS_URL", "redis://host/0?socket_timeout=5", "no option"),
        ("REDIS_URL", "redis://host/0?ssl_cert_reqs=none", "no option"),
        ("REDIS_URL", "redis://host/tablee", "redis://host:6379/0"),
        ("DATABASE_URL", "postgres://host/tablee?pool=5", "libpq"),
        ("DATABASE_URL", "postgres://me:hunter/2@host/tablee", "%2F"),
        ("DATABASE_URL", "postgres://host/", "host/tablee"),
    ],
)
def test_an_address_that_would_fail_later_is_refused_at_the_start(monkeypatch, name, typed, said):
    monkeypatch.setenv(name, typed)
    with pytest.raises(ImproperlyConfigured, match=f"{name} must be .*{said}"):
        environment.read()


@pytest.mark.django_db
@pytest.mark.skipif(connection.vendor != "sqlite", reason="A setting of SQLite")
def test_sqlite_asks_macos_to_flush_the_disks_own_cache():
    with connection.cursor() as cursor:
        assert [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [
            2,
            1,
        ]
