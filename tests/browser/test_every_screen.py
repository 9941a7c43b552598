import pytest

from tests.browser.phones import assert_accessible, call, download_size, sit_down
from tests.browser.tour import tour
from tests.browser.wording import ROOT

OVERFLOW_AT_TWICE_THE_SIZE = """() => {
    const root = document.documentElement;
    root.style.fontSize = '200%';
    const overflow = root.scrollWidth - innerWidth;
    root.style.fontSize = '';
    return overflow;
}"""


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("language", "theme", "size"), [("en", "light", (1280, 800)), ("fr", "dark", (320, 568))]
)
def test_every_screen_passes_axe_and_holds_text_at_twice_its_size(phone, language, theme, size):
    faults = []
    for name, page in tour(phone, language, color_scheme=theme, size=size):
        try:
            assert_accessible(page)
            assert page.evaluate(OVERFLOW_AT_TWICE_THE_SIZE) <= 0, "Large text makes it scroll sideways"
        except AssertionError as fault:
            faults.append(f"{name}: {fault}")
    assert not faults, "\n".join(faults)


def heaviest_language():
    def weight(language):
        bundles = [f"config/dist/assets/{name}_{language}-????????.js.gz" for name in ("start", "club-link")]
        return sum(next(ROOT.glob(one)).stat().st_size for one in bundles)

    return max((path.stem for path in ROOT.glob("frontend/locales/*.po")), key=weight)


def landing_page(phone):
    return "/"


def invitation(phone):
    return f"/join/{sit_down(phone('Léa'), seats=2)['invite_code']}"


def link_of_a_club_of_nine(phone):
    lea = phone("Léa")
    club = call(lea, "POST", "clubs/", name="Les Martin")
    names = ["Sam", "Papi", "Mamie", "Inès", "Max", "Ada", "Zoé", "Noé"]
    call(lea, "POST", f"clubs/{club['id']}/pupils/", names=names)
    return f"/club/{club['invite_code']}"


@pytest.mark.parametrize("address", [landing_page, invitation, link_of_a_club_of_nine])
def test_the_first_visit_loads_at_most_130_kb_and_no_game(phone, address):
    sizes = download_size(phone(language=heaviest_language()), address(phone))
    assert sum(size for path, size in sizes.items() if path.endswith(".woff2")) > 0
    assert sum(sizes.values()) <= 130_000
    assert [path for path in sizes if path.endswith(".js") and ("mantis" in path or "magot" in path)] == []
