from threading import Event

import pytest

from tests.engines import webkit
from tests.services.process import TIMEOUT


@pytest.mark.parametrize("engine", [webkit], ids=["webkit"], indirect=True)
def test_the_app_starts_when_its_script_runs_before_its_style_sheet_has_come(phone, gateway, monkeypatch):
    """Other engines make the script wait."""
    has_run = Event()

    class HoldsStyles(dict):
        """The gateway asks it about each path before passing the request on."""

        def __contains__(self, path):
            if path == "/robots.txt":
                has_run.set()
            elif path.endswith(".css"):
                has_run.wait(TIMEOUT)
            return super().__contains__(path)

    phone.add_script(
        "window.sheetsAtStart = document.styleSheets.length; setTimeout(() => fetch('/robots.txt'));"
    )
    monkeypatch.setattr(gateway, "upgraded", HoldsStyles(gateway.upgraded))
    phone.open("/")
    assert phone.tab.evaluate("() => sheetsAtStart") == 0
    phone.see("Your name", "label")
