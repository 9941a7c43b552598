import requests
from playwright.sync_api import expect

from tests.browser.phones import assert_accessible, call, sit_down

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"
)
OFFER = "Keep Tablée on your home screen"


def finish_a_game(page):
    call(page, "POST", f"tables/{sit_down(page, bots=1)['id']}/resign/")


def test_chromium_accepts_the_manifest_and_its_icons_have_their_sizes(phone, site):
    page = phone(secure=True)
    page.goto("/")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    manifest = requests.get(f"{site.url}/manifest.webmanifest", timeout=30).json()
    assert manifest["display"] == "standalone"
    sizes = [requests.get(site.url + icon["src"], timeout=30).content[16:24] for icon in manifest["icons"]]
    assert [f"{int.from_bytes(size[:4])}x{int.from_bytes(size[4:])}" for size in sizes] == [
        icon["sizes"] for icon in manifest["icons"]
    ]


def test_an_iphone_is_shown_how_to_install_after_a_game_and_not_again_once_declined(phone):
    page = phone("Léa", secure=True, user_agent=IPHONE)
    page.goto("/")
    expect(page.get_by_text("Pull up a chair")).to_be_visible()
    expect(page.get_by_text(OFFER)).to_be_hidden()
    finish_a_game(page)
    page.get_by_role("button", name="Show me how").tap()
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Not now").tap()
    page.reload()
    expect(page.get_by_role("heading", name="Finished")).to_be_visible()
    expect(page.get_by_text(OFFER)).to_be_hidden()


def test_the_install_button_shows_the_browsers_own_prompt(phone):
    page = phone("Léa", secure=True)
    finish_a_game(page)
    page.goto("/")
    offer = "Object.assign(new Event('beforeinstallprompt'), { prompt: () => (window.asked = true) })"
    page.evaluate(f"dispatchEvent({offer})")
    page.get_by_role("button", name="Install").tap()
    assert page.evaluate("window.asked")
