from playwright.sync_api import expect

from tests.browser.phones import assert_accessible, call


def tap(page, name):
    """In the open sheet, if there is one."""
    within = page.locator("dialog[open], body").last
    within.get_by_role("button", name=name).or_(within.get_by_role("link", name=name)).first.click()


def test_a_family_joins_by_one_link_plays_and_reacts_and_a_removed_member_is_out_at_once(phone):
    lea, mamie = phone("Léa"), phone(language="fr")
    lea.goto("/")
    tap(lea, "Clubs")
    tap(lea, "Start a club")
    lea.get_by_label("Name of the club").fill("Les Martin")
    tap(lea, "Start a club")
    link = lea.get_by_label("Link", exact=True).input_value()
    club = lea.url.rpartition("/")[2]
    call(lea, "PATCH", f"clubs/{club}/", approves_newcomers=True)

    mamie.goto(link)
    expect(mamie.get_by_role("heading", name="Les Martin")).to_be_visible()
    assert_accessible(mamie)
    mamie.get_by_role("textbox").fill("Mamie")
    tap(mamie, "Demander à entrer")
    expect(mamie.get_by_text("Ta demande est partie")).to_be_visible()
    tap(lea, "1 person asks to join")
    tap(lea, "Let Mamie in")
    expect(mamie.get_by_role("heading", name="Les Martin", level=1)).to_be_visible()
    tap(lea, "Somebody with no phone")
    lea.get_by_label("Their name").fill("Zoé")
    tap(lea, "Add to the club")
    expect(lea.get_by_role("heading", name="3 members")).to_be_visible()
    assert_accessible(lea)

    lea.goto(f"/clubs/{club}")
    tap(lea, "New game")
    tap(lea, "Set the table")
    expect(lea.get_by_role("switch", name="Offer the free seats to the club")).to_be_checked()
    tap(mamie, "Je m’assois")
    mamie.wait_for_url("**/tables/*")
    table = call(lea, "GET", f"tables/{lea.url.rpartition('/')[2]}/")
    awaited = table["seats"][table["waiting_for"][0]]["name"]
    papi = phone("Papi")
    call(papi, "POST", f"club-invites/{link.rpartition('/')[2]}/accept/")
    call(lea, "POST", f"clubs/{club}/requests/{call(papi, 'GET', 'me/')['id']}/approve/")
    papi.goto(f"/clubs/{club}")
    tap(papi, f"Remind {awaited}")
    expect(papi.get_by_text(f"{awaited}, it’s your turn in Mantis!")).to_be_visible()
    papi.close()
    call(lea, "POST", f"tables/{table['id']}/resign/")
    for page in (lea, mamie):
        page.goto(f"/clubs/{club}")
    expect(lea.get_by_text("Mamie won")).to_be_visible()
    tap(mamie, "Réagir")
    tap(mamie, "Bravo")
    expect(lea.get_by_role("button", name="Bravo! Mamie")).to_be_visible()
    assert_accessible(lea)

    for name in ("4 members", "Mamie", "Remove from the club"):
        tap(lea, name)
    expect(lea.get_by_role("switch", name="Replace the club’s link")).to_be_checked()
    tap(lea, "Remove from the club")
    expect(mamie.get_by_text("Tu n’es pas dans ce club")).to_be_visible()
    expect(lea.locator("dialog")).to_have_count(0)
    assert call(lea, "GET", f"clubs/{club}/")["invite_code"] not in link
