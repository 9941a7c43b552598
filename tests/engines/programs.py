import shutil


def program(*names):
    """The first of these that is installed. A test fails without it, and is never skipped."""
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed: run tests/install-services.sh"
    return str(found)
