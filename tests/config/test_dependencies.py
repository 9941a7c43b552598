"""What pip would choose on other machines. The wheels named here are those that the packages publish."""

import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]


def required(name, system="linux", machine="x86_64"):
    found = [Requirement(line) for line in PROJECT["dependencies"]]
    there = {"sys_platform": system, "platform_machine": machine}
    return [one for one in found if one.name == name and (not one.marker or one.marker.evaluate(there))]


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("linux", "ppc64le", True),
        ("darwin", "arm64", True),
        ("darwin", "x86_64", True),
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
        ("linux", "armv7l", False),
        ("linux", "armv8l", False),
        ("freebsd14", "amd64", False),
    ],
)
def test_postgresqls_binary_driver_is_required_where_it_exists(system, machine, has_wheel):
    extras = {extra for one in required("psycopg", system, machine) for extra in one.extras}
    assert extras == ({"pool", "binary"} if has_wheel else {"pool"})


def test_an_intel_mac_gets_the_last_cryptography_that_was_built_for_it():
    releases = ["48.0.1", "49.0.0", "51.0.1"]
    (intel,), (arm,) = (required("cryptography", "darwin", machine) for machine in ("x86_64", "arm64"))
    assert list(intel.specifier.filter(releases)) == ["48.0.1"]
    assert list(arm.specifier.filter(releases)) == ["51.0.1"]


@pytest.mark.parametrize(
    "name",
    [
        "uvicorn",
        "celery",
        "kombu",
        "drf-spectacular",
        "django",
        "psycopg",
        "channels-redis",
        "a2wsgi",
        "limits",
    ],
)
def test_a_library_whose_private_parts_are_overridden_is_held_to_its_tested_release(name):
    (requirement,), tested = required(name, machine="armv7l"), Version(version(name))
    assert tested in requirement.specifier
    assert f"{tested.major}.{tested.minor + 1}" not in requirement.specifier
