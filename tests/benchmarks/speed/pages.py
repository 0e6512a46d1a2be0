"""`URL COUNT`: so many pages, which tap at random on what is marked, and keep their heartbeat."""

import asyncio
import sys
from random import Random

from tests.support.pages import visiting_url

_BETWEEN_TAPS = 0.06
_BEAT = 0.7


async def play(url, number):
    chance = Random(number)
    async with visiting_url(url, f"Page {number}") as page, asyncio.TaskGroup() as tasks:

        async def beat():
            while True:
                await asyncio.sleep(_BEAT)
                await page.send("ping")

        async def tap():
            while True:
                await asyncio.sleep(_BETWEEN_TAPS)
                if page.parts and page.screen["in_turn"]:
                    await page.tap(chance.choice(page.marked("target") or page.marked("source")))

        tasks.create_task(beat())
        tasks.create_task(tap())
        while True:
            page.frames.clear()
            await page.receive()


async def main(url, count):
    await asyncio.gather(*(play(url, number) for number in range(count)))


asyncio.run(main(sys.argv[1], int(sys.argv[2])))
