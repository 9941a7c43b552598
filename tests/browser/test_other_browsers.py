"""Stand-ins for what other browsers do, made in Chromium."""

from playwright.sync_api import expect

from tests.browser import mantis_player as mantis
from tests.browser.table.steps import BOARD, advance, button, duel, eventually, from_menu, seen, visit

# As Chrome's translator does. It returns the number of text nodes that it replaced.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    return texts.filter((text) => text.data.trim() && text.parentElement.translate).map((text) =>
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }))).length;
}"""
# As in WebKit, audio starts only during a tap. `notes` has the state in which each note was started.
STRICT_AUDIO = """
    window.notes = [];
    window.AudioContext = class extends AudioContext {
        state = 'suspended';
        resume() {
            if (window.event?.isTrusted && window.event.type === 'click') this.state = 'running';
            return this.state === 'running' ? Promise.resolve() : new Promise(() => {});
        }
    };
    AudioScheduledSourceNode.prototype.start = function () { notes.push(this.context.state); };
    AudioScheduledSourceNode.prototype.stop = AudioBufferSourceNode.prototype.start = () => {};
    performance.now = () => 0;
"""
# Chromium's forced dark theme changes this system colour wherever it applies.
CANVAS = """() => {
    const probe = document.body.appendChild(document.createElement('div'));
    probe.style.background = 'canvas';
    return getComputedStyle(probe).backgroundColor;
}"""


def test_a_translated_table_stays_true_and_its_rules_are_translated(phone):
    lea, sam = phone("Léa"), phone("Sam")
    table = duel(lea, sam)
    visit(table, lea)
    lea.evaluate(TRANSLATE)
    advance(table, lea, sam, moves=2)
    expect(lea.locator(BOARD)).to_contain_text(str(seen(lea, table)["view"]["deck_count"]))
    from_menu(lea, "Rules")
    expect(lea.get_by_role("dialog", name="Rules")).to_contain_text("pile")
    assert lea.evaluate(TRANSLATE) > 10
    lea.goto("/rules/mantis")
    expect(lea.get_by_role("link", name="Play Mantis")).to_be_visible()
    assert lea.evaluate(TRANSLATE) > 10
    lea.get_by_role("link", name="Play Mantis").tap()
    expect(button(lea, "Set the table")).to_be_visible()
    assert lea.evaluate(TRANSLATE) == 0


def test_a_forced_dark_theme_leaves_the_light_one_alone(phone):
    lea = phone("Léa", color_scheme="dark")
    lea.goto("/me")
    lea.get_by_role("radio", name="Light").check()
    lea.context.new_cdp_session(lea).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert lea.evaluate(CANVAS) == "rgb(255, 255, 255)"


def test_an_old_browser_is_told_so(phone):
    page = phone(language="fr")
    page.add_init_script("delete AbortSignal.timeout")
    page.goto("/")
    expect(page.get_by_text("This browser is too old")).to_have_count(0)
    expect(page.get_by_text("Ce navigateur est trop ancien")).to_be_visible()
    expect(page.get_by_role("textbox")).to_have_count(0)


def test_any_tap_unlocks_sound_and_nothing_is_queued_before_it(phone):
    lea, sam = phone("Léa"), phone("Sam")
    lea.add_init_script(STRICT_AUDIO)
    table = duel(lea, sam)
    visit(table, lea)
    now = advance(table, lea, sam, moves=2)
    expect(lea.locator(BOARD)).to_have_attribute("data-decision", str(now["decision"]))
    assert mantis.wait_for_turn(lea)
    assert lea.evaluate("notes") == []
    lea.get_by_role("heading", level=1).tap()
    advance(table, lea, sam, moves=2)
    eventually(lea, lambda: lea.evaluate("notes"))
    assert set(lea.evaluate("notes")) == {"running"}
