import pytest

from games.chat.models import Report
from tests.games.chat.chatting import heard, messages, say, talk_in, told
from tests.games.seating import sit_down
from tests.people import ok, refused

REPORTS = "/admin/talk/report/"


def report(party, seat, message, **body):
    return party.post(seat, f"messages/{message['id']}/report", **body)


def test_a_muted_player_is_not_heard_at_any_table_and_cannot_tell(pushed, party):
    lea, sam, _ = party.players
    say(party, 1, text="Before")
    ok(lea.post("mutes/", player_id=sam.id))
    pushed.clear()
    other = sit_down(lea, sam)
    say(party, 1, text="After")
    say(other, 1, phrase="hello")
    assert (heard(party, 0), heard(other, 0), told(lea), talk_in(pushed[lea.id])) == ([], [], [], [])
    assert heard(party, 1) == heard(party, 2) == ["Before", "After"]
    assert [one["player"]["name"] for one in ok(lea.get("mutes/"))["results"]] == ["Sam"]
    assert ok(sam.get("mutes/"))["results"] == []


def test_a_mute_is_one_way_and_can_be_lifted(party):
    lea, sam, _ = party.players
    for _ in range(2):
        ok(lea.post("mutes/", player_id=sam.id))
    say(party, 0, text="Mine")
    say(party, 1, text="His")
    assert heard(party, 1) == ["Mine", "His"]
    ok(lea.delete(f"mutes/{sam.id}/"), 204)
    assert [(one["text"], one["unread"]) for one in messages(party, 0)] == [("His", False), ("Mine", False)]


def test_only_someone_met_at_a_table_can_be_muted(party, guest):
    lea = party.players[0]
    refused(lea.post("mutes/", player_id=lea.id), 400, "invalid")
    for unknown in (guest("Ada").id, "nobody"):
        refused(lea.post("mutes/", player_id=unknown), 404, "not_found")


@pytest.mark.both_databases
def test_nothing_said_across_a_block_gets_through_even_once_it_is_lifted(pushed, party):
    lea, sam, _ = party.players
    say(party, 1, text="Before")
    ok(lea.post("blocks/", player_id=sam.id))
    pushed.clear()
    say(party, 1, text="His")
    say(party, 0, text="Hers")
    assert [heard(party, seat) for seat in range(3)] == [
        ["Hers"],
        ["Before", "His"],
        ["Before", "His", "Hers"],
    ]
    assert [push["message"]["text"] for push in talk_in(pushed[lea.id])] == ["Hers"]
    assert (told(lea), told(sam)) == ([], [])
    ok(lea.delete(f"blocks/{sam.id}/"), 204)
    assert heard(party, 0) == ["Before", "Hers"]


def test_a_message_is_reported_once_by_whoever_received_it(party):
    lea, sam, _ = party.players
    rude = say(party, 1, text="Rude")
    ok(lea.post("blocks/", player_id=sam.id))
    for _ in range(2):
        ok(report(party, 0, rude, reason=" Not kind "), 204)
    refused(report(party, 1, rude), 400, "invalid")
    refused(report(party, 0, say(party, 1, text="Never received")), 404, "not_found")
    refused(report(party, 2, rude, reason="a" * 281), 400, "invalid")
    assert list(Report.objects.values_list("said", "reason", "sender", "reporter")) == [
        ("Rude", "Not kind", sam.id, lea.id)
    ]


@pytest.mark.both_databases
def test_the_admin_shows_what_led_to_a_report_as_text_and_nothing_later(party, chief):
    say(party, 0, text="<i>Earlier</i>")
    ok(report(party, 0, say(party, 1, text="<script>Rude</script>")), 204)
    say(party, 2, text="Afterwards")
    listing = chief.client.get(REPORTS).text
    page = chief.client.get(f"{REPORTS}{Report.objects.get().id}/change/").text
    assert "&lt;script&gt;Rude" in listing
    assert "&lt;i&gt;Earlier" in page
    assert [text for text in ("<script>Rude", "<i>Earlier", "Afterwards") if text in listing + page] == []
    assert chief.client.get(REPORTS, {"table__seed__startswith": "a"}).status_code == 400


@pytest.mark.both_databases
def test_the_admin_removes_a_message_from_every_screen_and_notice(pushed, party, chief):
    say(party, 0, text="Fine")
    rude = say(party, 1, text="Rude")
    for seat in (0, 2):
        ok(report(party, seat, rude), 204)
    form = {"action": "remove_messages", "_selected_action": [Report.objects.first().id]}
    chief.client.post(REPORTS, form | {"csrfmiddlewaretoken": chief.client.cookies["csrftoken"].value})
    noe = party.players[2]
    assert [heard(party, seat) for seat in range(3)] == [["Fine"]] * 3
    assert talk_in(pushed[noe.id])[-1] == {"type": "talk", "table": party.id, "message": None}
    assert told(noe) == []
    assert list(Report.objects.values_list("said", "handled")) == [("Rude", True)] * 2
    assert "was removed" in chief.client.get(f"{REPORTS}{Report.objects.first().id}/change/").text
