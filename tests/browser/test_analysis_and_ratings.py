"""The hint, the review, the fairness check and the record."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.phones import assert_accessible, call, sit_down
from tests.browser.table.steps import visit
from tests.services.process import wait_until
from tests.services.server import tablee

RECORD_REPLAYED = """() => {
    window.replayed = new Set();
    new MutationObserver(() => {
        const slider = document.querySelector('input[aria-label="Move"]');
        if (slider) replayed.add(slider.valueAsNumber);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def play_out(table, *pages):
    """Plays random moves through the API."""
    rng, path = Random(table["seed_hash"]), f"tables/{table['id']}/"

    def asked_or_over():
        copies = ((page, call(page, "GET", path)) for page in pages)
        return next((pair for pair in copies if pair[1]["legal_moves"] or pair[1]["result"]), None)

    while True:
        page, seen = wait_until(asked_or_over, "a turn")
        if seen["result"]:
            return seen
        call(page, "POST", f"{path}moves/", decision=seen["decision"], move=rng.choice(seen["legal_moves"]))


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=isinstance(name, str))


@pytest.mark.parametrize("game", ["mantis", "magot"])
def test_the_end_screen_leads_to_a_review_and_a_fairness_check(phone, tmp_path, game):
    lea, sam = phone("Léa", size=(320, 568)), phone("<b>Sam</b>")
    table = sit_down(lea, sam, game=game)
    lea.goto(f"/tables/{table['id']}")
    expect(lea.locator("[data-board]")).to_be_visible()
    result = play_out(table, lea, sam)["result"]
    lea.reload()
    lea.get_by_role("link", name="Review").click()

    slider = lea.get_by_role("slider", name="Moment of the game")
    slider.press("End")
    shares = [round(100 * (seat in result["winners"]) / len(result["winners"])) for seat in (0, 1)]
    expect(slider).to_have_attribute(
        "aria-valuetext", re.compile(f"You {shares[0]}%, <b>Sam</b> {shares[1]}%$")
    )
    expect(heading(lea, "Turning points")).to_be_visible()
    expect(lea.get_by_role("main")).not_to_contain_text("Léa")
    expect(lea.get_by_text(re.compile(r"\b0 times|out of [123]\."))).to_have_count(0)
    assert_accessible(lea)

    turn = lea.get_by_role("listitem").filter(has_text="Watch it again").first
    move, count = map(int, re.search(r"Move (\d+) of (\d+)", turn.inner_text()).groups())
    lea.evaluate(RECORD_REPLAYED)
    turn.get_by_role("link").click()
    expect(lea.get_by_role("slider", name="Move", exact=True)).to_have_attribute("max", str(count))
    expect(lea.get_by_text(f"{move} / {count}", exact=True)).to_be_visible()
    assert lea.evaluate("[...replayed]") == [move - 1, move]
    lea.go_back()

    lea.get_by_role("link", name="Was it fair?").click()
    expect(heading(lea, "Yes: nothing was changed")).to_be_visible()
    expect(lea.get_by_text("the one that this device noted")).to_be_visible()
    assert lea.evaluate("crypto.subtle") is None
    assert_accessible(lea)
    with lea.expect_download() as download:
        lea.get_by_role("link", name="Save the game").click()
    assert tablee(tmp_path, "verify", download.value.path(), "--hash", table["seed_hash"]).returncode == 0


def change_a_card(transcript):
    card = transcript["entries"][3]["events"][0]["card"]
    card["face"] = next(colour for colour in card["back"] if colour != card["face"])


def change_a_die(transcript):
    dice = next(event for event in transcript["entries"][0]["events"] if event["type"] == "roll")["dice"]
    dice[0] = dice[0] % 6 + 1


@pytest.mark.parametrize(
    ("game", "alter", "named"),
    [
        ("mantis", change_a_card, "cards"),
        ("magot", change_a_die, "dice"),
        ("magot", lambda transcript: transcript.update(seed_hash="0" * 64), "secret number"),
    ],
)
def test_the_fairness_check_fails_on_an_altered_record(phone, game, alter, named):
    lea = phone("Léa")
    table = sit_down(lea, game=game, bots=1)
    play_out(table, lea)
    transcript = call(lea, "GET", f"tables/{table['id']}/export/")
    alter(transcript)
    lea.route("**/export/", lambda route: route.fulfill(json=transcript))
    lea.goto(f"/tables/{table['id']}/fair")
    expect(heading(lea, "Something doesn’t match")).to_be_visible()
    expect(lea.get_by_role("listitem").filter(has_text="Failed:")).to_contain_text([named])
    assert_accessible(lea)


def test_a_game_swapped_for_another_is_caught_by_the_hash_noted_during_play(phone):
    lea = phone("Léa")
    played, other = sit_down(lea, bots=1), sit_down(lea, bots=1)
    lea.goto(f"/tables/{played['id']}")
    expect(lea.locator("[data-board]")).to_be_visible()
    for table in played, other:
        call(lea, "POST", f"tables/{table['id']}/resign/")
    swapped = call(lea, "GET", f"tables/{other['id']}/export/")
    lea.route("**/export/", lambda route: route.fulfill(json=swapped))
    lea.goto(f"/tables/{played['id']}/fair")
    expect(lea.get_by_role("listitem").filter(has_text="Failed:")).to_have_text(
        [re.compile("this device noted")]
    )


def test_a_visitor_with_the_watch_link_reads_the_review_and_checks_the_game(phone):
    lea, visitor = phone("Léa"), phone(language="fr", color_scheme="dark")
    table = sit_down(lea, bots=3, game="magot")
    code = call(lea, "POST", f"tables/{table['id']}/watch-link/")["watch_code"]
    visitor.goto(f"/watch/{code}/review")
    expect(visitor.get_by_role("alert")).to_contain_text("quand la partie est terminée")
    play_out(table, lea)
    visitor.get_by_role("button", name="Réessayer").click()
    expect(heading(visitor, "Les tournants")).to_be_visible()
    assert_accessible(visitor)
    visitor.get_by_role("link", name="Était-ce honnête").click()
    expect(heading(visitor, re.compile("rien n’a été changé"))).to_be_visible()
    expect(visitor.get_by_text("il croit le serveur sur parole")).to_be_visible()
    visitor.go_back()
    visitor.get_by_role("link", name="Revoir ce moment").first.click()
    expect(visitor.locator("[data-board]")).to_be_visible()


@pytest.mark.parametrize("game", ["mantis", "magot"])
def test_a_hint_gives_a_move_with_its_odds(phone, game):
    lea = phone("Léa", size=(320, 568))
    table = sit_down(lea, game=game, bots=1)
    visit(table, lea)
    lea.get_by_role("button", name="Hint", exact=True).click()
    decision = call(lea, "GET", f"tables/{table['id']}/")["decision"]
    hint = call(lea, "POST", f"tables/{table['id']}/hint/", decision=decision)
    sheet = lea.get_by_role("dialog", name="Hint")
    expect(sheet.locator(".best")).to_contain_text(hint["moves"][0]["odds"])
    expect(sheet.locator(".best")).to_contain_text("% chance to win the game")
    assert_accessible(lea)
    sheet.get_by_role("button", name="Got it").click()
    expect(sheet).to_be_hidden()


def test_the_record_leads_to_the_ranking_and_to_head_to_head(phone):
    lea, sam = phone("Léa", size=(320, 568)), phone("Sam")
    lea.goto("/me")
    lea.get_by_role("link", name="record").click()
    expect(heading(lea, "No finished game yet")).to_be_visible()

    for page, other in (lea, sam), (sam, lea):
        call(page, "POST", "friends/", player_id=call(other, "GET", "me/")["id"])
    for number, (game, loser) in enumerate([("magot", lea)] + [("mantis", sam)] * 20):
        table = sit_down(lea, sam, game=game)["id"]
        left = dict.fromkeys((lea, sam), 3 if number < 2 else 0)  # A game is rated after three moves each.
        while max(left.values()) > 0:
            for page in left:
                if moves := (seen := call(page, "GET", f"tables/{table}/"))["legal_moves"]:
                    call(page, "POST", f"tables/{table}/moves/", decision=seen["decision"], move=moves[0])
                    left[page] -= 1
        call(loser, "POST", f"tables/{table}/resign/")
    lea.reload()
    expect(lea.get_by_role("link", name="Won against Sam")).to_have_count(20)
    lea.get_by_role("button", name="Older games").click()
    expect(lea.get_by_role("link", name="You resigned")).to_have_count(1)
    assert_accessible(lea)
    lea.get_by_role("radio", name="Magot").check()
    expect(lea.get_by_role("link", name="Won against Sam")).to_have_count(0)
    expect(lea.get_by_role("link", name="You resigned")).to_have_count(1)

    lea.get_by_role("link", name="Friends’ ranking").click()
    ranked = lea.get_by_role("link").filter(has_text="rated game")
    expect(ranked).to_contain_text(["Léa", "Sam"])
    assert_accessible(lea)
    lea.get_by_role("radio", name="Magot").check()
    expect(ranked).to_contain_text(["Sam", "Léa"])
    ranked.first.click()
    expect(lea.get_by_text("You won 20, they won 0")).to_be_attached()
    assert_accessible(lea)
