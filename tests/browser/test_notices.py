"""Notices in Chromium. Its own push service is out of reach, so the test delivers each push itself."""

import json

import pytest
from playwright.sync_api import expect

from tests.accounts.notices.receivers import Phone, Receiver
from tests.browser.mantis_player import make_move
from tests.browser.phones import NO_PIXELS, assert_accessible, call, launch_chromium, new_site, sit_down
from tests.browser.table.steps import visit
from tests.services.process import wait_until

# Gives the page a subscription to the fake push service, in place of one from the browser's maker.
SUBSCRIBING = """(subscription) => {
    const held = () => sessionStorage.key_ && {
        options: { applicationServerKey: new Uint8Array(JSON.parse(sessionStorage.key_)).buffer },
        toJSON: () => subscription,
        unsubscribe: async () => (sessionStorage.dropped = delete sessionStorage.key_),
    };
    PushManager.prototype.getSubscription = async () => held() || null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        sessionStorage.key_ = JSON.stringify([...applicationServerKey]);
        return held();
    };
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body }) => ({ title, body }))"""
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    const tap = new NotificationEvent('notificationclick', { notification });
    tap.waitUntil = () => {};
    dispatchEvent(tap);
}"""

# As on an iPhone, a notification replaces no other. The badge is noted, since Chromium can't read it back.
AS_ON_IOS = """() => {
    self.shown = [];
    registration.getNotifications = async () => [...shown];
    registration.showNotification = async (title, { tag, data }) => {
        const added = { title, tag, data, close: () => (shown = shown.filter((one) => one !== added)) };
        await new Promise((resolve) => setTimeout(resolve));
        shown.push(added);
    };
    navigator.setAppBadge = async (count) => (self.badge = count);
}"""
PUSH_AT_ONCE = """(pushes) => Promise.all(pushes.map((push) => new Promise((resolve) => {
    const event = new PushEvent('push', { data: JSON.stringify(push) });
    event.waitUntil = resolve;
    dispatchEvent(event);
})))"""
REPLACE_SUBSCRIPTION = """(subscription) => new Promise((resolve) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
    const event = new ExtendableEvent('pushsubscriptionchange');
    event.waitUntil = resolve;
    dispatchEvent(event);
})"""


@pytest.fixture(scope="module")
def chromium(playwright):
    """The full browser, because the headless shell has no notifications."""
    with launch_chromium(playwright, *NO_PIXELS) as browser:
        yield browser


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with new_site(tmp_path_factory.mktemp("site"), TABLEE_PRIVATE_RECEIVERS="127.0.0.1") as server:
        yield server


@pytest.fixture
def service():
    with Receiver() as started:
        yield started


def with_push(phone, service, name="Léa"):
    page, device = phone(name, secure=True, permissions=["notifications"]), Phone(service)
    page.add_init_script(f"({SUBSCRIBING})({json.dumps(device.subscription)})")
    return page, device


def deliver_push(page, push):
    """Gives the service worker a push, as the browser would on hearing from its push service."""
    tools, registrations = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: registrations.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("1") and registrations, "the service worker")
    where = {"origin": page.evaluate("origin"), "registrationId": registrations[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(push)})
    wait_until(lambda: push["title"] in [shown["title"] for shown in page.evaluate(SHOWN)], "a notification")


def move(page, table):
    table = call(page, "GET", f"tables/{table['id']}/")
    if table["legal_moves"]:
        call(
            page,
            "POST",
            f"tables/{table['id']}/moves/",
            decision=table["decision"],
            move=table["legal_moves"][0],
        )


def turn_on(page):
    page.goto("/me/notices")
    page.get_by_role("switch", name="This device").check()
    expect(page.get_by_role("button", name="Send me a test: This device")).to_be_visible()


def wait_for_turn_push(device):
    return wait_until(lambda: [p for p in device.pushes if p["title"].startswith("Your turn")], "a push")[0]


def test_a_push_shows_a_notification_that_leads_to_its_table(phone, service):
    (lea, device), sam = with_push(phone, service), phone("Sam")
    turn_on(lea)
    table = sit_down(sam, lea, turn_seconds=86400)
    move(sam, table)
    push = wait_for_turn_push(device)
    deliver_push(lea, push)
    assert lea.evaluate(SHOWN) == [{"title": "Your turn · Mantis with Sam", "body": push["body"]}]
    deliver_push(lea, push | {"title": "Again"})
    assert lea.evaluate(SHOWN) == [{"title": "Again", "body": push["body"]}]
    lea.context.service_workers[0].evaluate(TAP)
    expect(lea).to_have_url(f"/tables/{table['id']}")
    wait_until(lambda: lea.evaluate(SHOWN) == [], "the notification to close")


def test_a_notification_is_cleared_once_i_have_moved_on_another_device(phone, service):
    (lea, device), sam = with_push(phone, service), phone("Sam")
    turn_on(lea)
    table = sit_down(sam, lea)
    move(sam, table)
    deliver_push(lea, wait_for_turn_push(device))
    move(lea, table)
    wait_until(lambda: lea.evaluate(SHOWN) == [], "the notification to be cleared")


def test_with_the_app_closed_the_next_push_clears_what_is_no_longer_true(phone, service):
    (lea, device), sam = with_push(phone, service), phone("Sam")
    turn_on(lea)
    lea.goto("/robots.txt")
    table = sit_down(sam, lea)
    move(sam, table)
    deliver_push(lea, wait_for_turn_push(device))
    move(lea, table)
    call(lea, "POST", "notices/test/")
    deliver_push(lea, wait_until(lambda: [push for push in device.pushes if push["title"] == "It works!"])[0])
    wait_until(lambda: [shown["title"] for shown in lea.evaluate(SHOWN)] == ["It works!"], "one to be left")


def test_with_the_app_closed_the_worker_keeps_notifications_badge_and_subscription_true(phone, service):
    (lea, device), sam = with_push(phone, service), phone("Sam")
    turn_on(lea)
    lea.evaluate("navigator.serviceWorker.ready.then(() => {})")
    lea.goto("/admin/")
    table = sit_down(sam, lea)
    move(sam, table)
    push, worker = wait_for_turn_push(device), lea.context.service_workers[0]

    # Only a real tap may open a window.
    worker.evaluate("() => { clients.openWindow = async (path) => (self.opened = path); }")
    deliver_push(lea, push)
    worker.evaluate(TAP)
    assert wait_until(lambda: worker.evaluate("self.opened"), "a window") == f"/tables/{table['id']}"

    sit_down(sam, lea)  # Here it is Sam's turn.
    sit_down(lea, sam)
    worker.evaluate(AS_ON_IOS)
    worker.evaluate(PUSH_AT_ONCE, [push | {"title": f"Turn {number}"} for number in range(5)])
    assert worker.evaluate("[shown.map(({ title }) => title), self.badge]") == [["Turn 4"], 2]
    move(lea, table)
    worker.evaluate(PUSH_AT_ONCE, [push])
    assert worker.evaluate("self.badge") == 1

    replacement = Phone(service, "replacement")
    worker.evaluate(REPLACE_SUBSCRIPTION, replacement.subscription)
    call(lea, "POST", "notices/test/")
    wait_until(lambda: "It works!" in replacement.titles, "a push to the new subscription")
    call(lea, "DELETE", "notices/push/")
    worker.evaluate(REPLACE_SUBSCRIPTION, replacement.subscription)
    assert call(lea, "GET", "notices/settings/")["push"] is None


def test_i_am_told_when_my_only_subscription_ends_and_get_a_new_one(phone, service):
    lea, _ = with_push(phone, service)
    turn_on(lea)
    service.status = 410
    lea.get_by_role("button", name="Send me a test").click()
    expect(lea.get_by_text("has stopped reaching this device")).to_be_visible()
    expect(lea.get_by_role("switch", name="This device")).not_to_be_checked()
    assert "Your notifications have stopped" in str(call(lea, "GET", "notices/"))
    assert not lea.evaluate("sessionStorage.dropped")
    lea.reload()
    expect(lea.get_by_role("switch", name="This device")).to_be_checked()
    assert lea.evaluate("sessionStorage.dropped")
    assert "Your notifications have stopped" not in str(call(lea, "GET", "notices/"))


def test_a_subscription_that_the_server_lost_is_renewed_at_the_next_visit(phone, service):
    lea, _ = with_push(phone, service)
    turn_on(lea)
    call(lea, "DELETE", "notices/push/")
    lea.goto("/")
    wait_until(lambda: lea.evaluate("1") and call(lea, "GET", "notices/settings/")["push"], "the renewal")
    lea.goto("/me/notices")
    lea.get_by_role("switch", name="This device").uncheck()
    expect(lea.get_by_role("button", name="Send me a test")).to_be_hidden()
    assert call(lea, "GET", "notices/settings/")["push"] is None


def test_on_plain_http_a_webhook_takes_the_place_of_push(phone, service):
    lea = phone("Léa", size=(320, 568))
    lea.goto("/me/notices")
    expect(lea.get_by_text("only give notifications to sites with HTTPS")).to_be_visible()
    expect(lea.get_by_role("switch", name="This device")).to_be_disabled()
    lea.get_by_role("button", name="Set up").click()
    lea.get_by_label("Address").fill("my games")
    lea.get_by_role("button", name="Save").click()
    expect(lea.get_by_role("alert")).to_contain_text("not a web address")
    assert_accessible(lea)
    lea.get_by_label("Address").fill(f"{service.url}/my-games")
    lea.get_by_role("button", name="Save").click()

    service.status = 500
    lea.get_by_role("button", name="Send me a test").click()
    expect(lea.get_by_text("answered with an error of its own")).to_be_visible()
    service.status = 200
    lea.get_by_role("button", name="Send me a test").click()
    expect(lea.get_by_text("Did it arrive?")).to_be_visible()
    assert service.requests[-1].json["title"] == "It works!"

    lea.get_by_role("checkbox", name="A game starts, App").uncheck()
    lea.get_by_role("switch", name="Quiet hours").check()
    lea.get_by_label("From").fill("21:15")
    wait_until(lambda: (call(lea, "GET", "notices/settings/")["quiet_hours"] or {}).get("start") == "21:15")
    quiet = lea.get_by_role("switch", name="Quiet hours")
    starts = lea.get_by_role("checkbox", name="A game starts, App")
    quiet.uncheck()
    wait_until(lambda: lea.evaluate("1") and not call(lea, "GET", "notices/settings/")["quiet_hours"])
    lea.reload()
    expect(starts).not_to_be_checked()
    with lea.expect_response(lambda response: response.request.method == "PATCH"):
        quiet.check()
    expect(lea.get_by_label("From")).to_have_value("21:15")
    assert_accessible(lea)

    lea.route("**/notices/settings/", lambda route: route.abort())
    lea.get_by_label("From").fill("23:30")
    expect(lea.get_by_label("From")).to_have_value("21:15")
    starts.click()
    quiet.click()
    expect(starts).not_to_be_checked()
    expect(quiet).to_be_checked()


def test_notifications_are_offered_after_my_move_in_a_slow_game(phone, service):
    (lea, _), sam = with_push(phone, service), phone("Sam")
    table = sit_down(sam, lea, turn_seconds=86400)
    move(sam, table)
    call(lea, "POST", "me/recovery-code/")  # Until her seat is safe, that offer comes first.
    visit(table, lea)
    make_move(lea)
    expect(lea.get_by_text("Know when it’s your turn")).to_be_visible()
    assert_accessible(lea)
    lea.get_by_role("button", name="Tell me").click()
    expect(lea.get_by_text("Notifications are on.")).to_be_visible()
    assert call(lea, "GET", "notices/settings/")["push"]["active"]


def test_an_iphone_is_told_to_install_the_app_first(phone):
    lea = phone("Léa", secure=True, language="fr")
    lea.add_init_script("delete window.PushManager; navigator.standalone = false")
    lea.goto("/me/notices")
    expect(lea.get_by_text("Sur l’écran d’accueil")).to_be_visible()


def test_the_bell_counts_my_news_until_i_have_read_it(phone):
    lea, sam = phone("Léa"), phone("<i>Sam</i>")
    lea.goto("/inbox")
    expect(lea.get_by_role("heading", name="Nothing new")).to_be_visible()
    assert_accessible(lea)
    lea.goto("/")
    expect(lea.get_by_role("link", name="News", exact=True)).to_be_visible()
    call(sam, "POST", "friends/", player_id=call(lea, "GET", "me/")["id"])
    lea.get_by_role("link", name="News, 1 unread").click()
    expect(lea.get_by_role("link", name="<i>Sam</i> wants to be your friend")).to_have_attribute(
        "href", "/friends"
    )
    assert_accessible(lea)
    lea.get_by_role("link", name="Back").click()
    expect(lea.get_by_role("link", name="News", exact=True)).to_be_visible()
