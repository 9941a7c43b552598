import re

import pytest

from tests.upgrades.release import PROMISED, ROOT, STORED, VERSION


@pytest.mark.parametrize("page", ["README.md", "docs/hosting.md"])
def test_the_docs_install_this_version(page):
    assert set(re.findall(r"tablee-(\S+)-py3", (ROOT / page).read_text())) == {VERSION}


def test_each_release_in_the_changelog_has_left_its_site_and_its_api():
    releases = re.findall(r"^## (\d\S+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)
    assert releases[0] == VERSION
    assert {folder.name for folder in STORED.iterdir()} == set(releases)
    assert {path.name.removesuffix(".json.gz") for path in PROMISED.iterdir()} == set(releases)
