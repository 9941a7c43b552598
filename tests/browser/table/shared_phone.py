"""Passes a phone around, and records each secret in its page with who may be looking at that moment."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.table.steps import seen

# The page's own state is not consulted. One person looks alone from the end of their slide until they make
# a move or the phone is put down. At any other time, everyone may be looking.
WATCH = r"""
window.alone = null;
window.sightings = [];
const SECRET = /\w+, \d+ in hand|Secret mission: \w+|You (played the|chose) \w+|data-piece="side"/g;
function look() {
    const secrets = document.body?.innerHTML.match(SECRET);
    const decision = Number(document.querySelector('[data-board]')?.dataset.decision);
    if (secrets) sightings.push({ alone, decision, secrets });
}
function everyoneLooks() {
    alone = null;
    setTimeout(look);
}
new MutationObserver(look)
    .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
document.addEventListener('visibilitychange', everyoneLooks);
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (key, value) {
    if (key === 'tablee.outbox' && value.length > (this.getItem(key) ?? '[]').length) everyoneLooks();
    const secrets = value.match(/"hand":\["|"secrets":\[(null,)*"\w+"[^\]]*null|"secrets":\[null[^\]]*"/g);
    if (secrets) sightings.push({ alone: null, decision: null, secrets });
    setItem.call(this, key, value);
};
"""

# Answers come late, in order on the socket and in any order over HTTP, and one in eight never comes.
BAD_NETWORK = """(seed) => {
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const late = () => new Promise((resolve) => setTimeout(resolve, random() * 400));
    const lost = () => random() < 1 / 8;
    const { fetch } = window;
    window.fetch = async (...request) => {
        const response = await fetch(...request);
        await late();
        if (window.lossy && lost()) throw new TypeError('Failed to fetch');
        return response;
    };
    window.WebSocket = class extends WebSocket {
        #delivered = Promise.resolve();
        constructor(...address) {
            super(...address);
            this.addEventListener('message', (event) => {
                if (!event.isTrusted) return;
                event.stopImmediatePropagation();
                if (window.lossy && /"type":"(table|ack)"/.test(event.data) && lost()) return;
                this.#delivered = Promise.all([this.#delivered, late()])
                    .then(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })));
            });
        }
    };
}"""


def slider(page, name=""):
    return page.get_by_role("slider", name=f"I’m {name}")


def take_phone(page, table, name, *, keyboard=False):
    """Slides the knob to its end, as the person with that name."""
    track = slider(page, name)
    expect(track).to_be_enabled()
    # The board may still be showing moves that it missed, so the server says which decision is open.
    looker = {"name": name, "decision": seen(page, table)["decision"]}
    looks_alone = "(looker) => void (window.alone = looker)"
    if keyboard:
        track.press("ArrowRight")
        track.press("ArrowRight")
        page.evaluate(looks_alone, looker)
        track.press("ArrowRight")
    else:
        track.locator("..").hover(position={"x": 25, "y": 25})  # It waits while taps are blocked.
        box = track.bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] - 25, box["y"] + 25, steps=2)
        page.evaluate(looks_alone, looker)
        page.mouse.up()
    expect(track).to_have_count(0)


def who_saw_secrets(page, table):
    """The names of those who saw their own secrets since the last call. It fails if anyone else could."""
    sightings = page.evaluate("sightings.splice(0)")
    return check_sightings(sightings, table, lambda seat: seen(page, table, f"replay/?seat={seat}"))


def check_sightings(sightings, table, replay_for):
    seats = {seat["name"]: seat["seat"] for seat in table["seats"]}
    frames = {}
    for sighting in sightings:
        alone, secrets = sighting["alone"], " ".join(sighting["secrets"])
        assert alone, f"Everyone could see: {secrets}"
        assert alone["decision"] == sighting["decision"], f"Shown after the game moved on: {secrets}"
        seat = seats[alone["name"]]
        if seat not in frames:
            frames[seat] = replay_for(seat)["frames"]
        view = next(frame["view"] for frame in frames[seat] if frame["decision"] == alone["decision"])
        hand = Counter({card.lower(): int(count) for card, count in re.findall(r"(\w+), (\d+) in", secrets)})
        assert hand <= Counter(view.get("hand")), f"Not {alone['name']}’s hand: {secrets}"
        for colour in re.findall(r"Secret mission: (\w+)", secrets):
            assert colour == view["secrets"][seat], f"Not {alone['name']}’s mission: {secrets}"
    return {sighting["alone"]["name"] for sighting in sightings}
