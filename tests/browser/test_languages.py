"""Each player reads their own language, and loads no other."""

import re

from playwright.sync_api import expect

from tests.browser.phones import call, sit_down, wait_for_requests
from tests.browser.table.steps import eventually, post, visit
from tests.browser.test_bad_networks import wait_for_worker
from tests.browser.wording import translated

BUNDLE = re.compile(r"/assets/[a-z-]+_([a-z-]+)-[\w-]{8}\.js")
LOADED = "performance.getEntriesByType('resource').map(({ name }) => name)"
# A message shows only for a few seconds.
RECORD_TEXT = """window.shown = '';
    new MutationObserver(() => (shown += document.body.textContent))
        .observe(document.body, { childList: true, subtree: true })"""
STORED = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((one) => one.keys()))).flat().map(({ url }) => url);
}"""


def languages_in(page, script):
    return set(BUNDLE.findall(" ".join(page.evaluate(script))))


def test_at_one_table_each_has_their_own_screens_errors_notices_and_messages(phone):
    pages = {
        "de": phone("Jörg", language="de", locale="de-AT"),
        "es": phone("Inés", language="es", locale="es-419"),
        "pt-br": phone("João", language="pt-br", locale="pt-PT"),
    }
    jorg, ines, joao = pages.values()
    table = sit_down(jorg, ines, joao, turn_seconds=86400)
    post(jorg, table, "messages", phrase="well_played")
    for page, language in (ines, "es"), (joao, "pt-br"):
        (notice,) = [one for one in call(page, "GET", "notices/")["results"] if one["kind"] == "message"]
        assert translated("Well played!", language).search(str(notice))

    visit(table, jorg, ines, joao)
    call(ines, "PATCH", "me/", language="it")  # As her other phone would. This one stays in Spanish.
    ines.evaluate(RECORD_TEXT)
    post(jorg, table, "messages", phrase="thanks")
    eventually(ines, lambda: translated("Thank you!", "es").search(ines.evaluate("shown")))
    for language, page in pages.items():
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.get_by_role("button", name=translated("Cards seen", language))).to_be_visible()
        assert languages_in(page, LOADED) == {language}
        refusal = page.evaluate("fetch('/api/v1/nowhere/').then((answer) => answer.json())")
        assert translated("There is nothing at this address.", language).search(refusal["detail"])


def test_only_my_language_is_kept_for_offline_and_the_app_opens_after_any_change(phone, proxy):
    page = phone("Jörg", language="de", secure=True, server=proxy)
    page.goto("/me")
    wait_for_worker(page)
    assert languages_in(page, STORED) == {"de"}

    page.get_by_role("radio", name="Italiano").check()
    eventually(page, lambda: languages_in(page, STORED) == {"it"})
    proxy.cut()
    page.get_by_role("radio", name="Español").click()
    expect(page.get_by_text(translated("This language couldn’t be loaded", "it"))).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("link", name=translated("Friends", "it"))).to_be_visible()


def test_a_new_version_has_my_language_before_it_takes_over_and_then_drops_the_old_files(phone, proxy):
    page = phone("Jörg", language="de", secure=True, server=proxy)
    page.goto("/me")
    wait_for_worker(page)
    wait_for_requests(page)
    (old,) = re.findall(r"assets/tv_de-\S+", " ".join(page.evaluate(STORED)))
    new = "assets/tv_de-00000000.js"
    worker = page.evaluate("fetch('/service-worker.js').then((answer) => answer.text())")
    proxy.upgraded["/service-worker.js"] = ("text/javascript", worker.replace(old, new))
    proxy.upgraded[f"/{new}"] = ("text/javascript", "export default {}")
    page.evaluate("navigator.serviceWorker.ready.then((found) => void found.update())")
    load = page.get_by_role("button", name=translated("Load it", "de"))
    expect(load).to_be_visible()

    proxy.cut()
    with page.expect_event("load"):
        load.tap()
    eventually(page, lambda: old not in " ".join(page.evaluate(STORED)))
    assert new in " ".join(page.evaluate(STORED))
    assert languages_in(page, STORED) == {"de"}


def test_a_profile_that_got_english_for_want_of_my_language_follows_the_app(phone):
    page = phone("Jörg", language="en", locale="de-DE")
    page.goto("/")
    eventually(page, lambda: call(page, "GET", "me/")["language"] == "de")
