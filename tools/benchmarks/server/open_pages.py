"""What the default set-up loses to pages that are open on tables: in the background, then on screen."""

import asyncio
import time

import psutil

from tests.services.server import Server
from tools.benchmarks.server import crowd, driver, tablee_client
from tools.benchmarks.server.measuring import in_turns, rate
from tools.benchmarks.server.report import figure, heading, verdict

PAGES = 10_000
# The pages come on screen over the time between two pongs. After as long again, all their work has begun.
SECONDS_TO_SHOW = SECONDS_TO_SETTLE = 5


async def among_shown(server, pages):
    """The moves a second, and the pongs a second that the pages got meanwhile."""
    for number, page in enumerate(pages):
        asyncio.get_running_loop().call_later(SECONDS_TO_SHOW * number / len(pages), page.show)
    settled = asyncio.create_task(asyncio.sleep(SECONDS_TO_SHOW + SECONDS_TO_SETTLE))
    async with tablee_client.lanes(server, 50, games=4) as lanes:
        await settled
        before, began = sum(page.pongs_with_seq for page in pages), time.monotonic()
        played = await driver.play(lanes, seconds=4)
        pongs = (sum(page.pongs_with_seq for page in pages) - before) / (time.monotonic() - began)
    silence = max(max(page.longest_silence, time.monotonic() - page.heard_at) for page in pages)
    await crowd.all_answered(pages, crowd.Page.hide)
    return played.rate, pongs, silence


async def compare(folder, rounds):
    with Server(folder / "bare", migrated=True) as bare, Server(folder / "crowded", migrated=True) as crowded:
        players = crowd.seat_players(crowded, PAGES)
        memory = psutil.Process(crowded.child.pid).memory_info
        before = memory().rss
        async with crowd.open_pages(crowded, players) as pages:
            each = (memory().rss - before) / PAGES / 1000
            # These rounds come first: showing the pages puts off their keepalives.
            without_hidden, hidden = await in_turns(rounds, rate, bare, crowded)
            results = [(await rate(bare), *await among_shown(crowded, pages)) for _ in range(rounds)]
    without, shown, pongs, silences = zip(*results, strict=True)
    heading(f"50 busy tables, beside {PAGES:,} pages that are open on {PAGES // 2:,} others")
    verdict("Memory of each page, in kB", each, at_most=50)
    usual = figure("With no pages", without_hidden, "moves/s")
    verdict("Share kept", figure("With the pages in the background", hidden, "moves/s") / usual, at_least=0.9)
    usual = figure("With no pages", without, "moves/s")
    verdict("Share kept", figure("With the pages on screen", shown, "moves/s") / usual, at_least=0.8)
    figure("Pongs that they got meanwhile", pongs, "a second")
    verdict("Longest wait for one, in seconds", max(silences), at_most=crowd.SILENCE_SECONDS)
