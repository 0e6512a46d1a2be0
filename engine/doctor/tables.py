"""Whether tables can be found: multicast on this machine, and the adverts of others."""

import asyncio
import sys
from functools import partial
from itertools import islice

from engine.cards.model import Reason
from engine.doctor.finding import Check, Finding, Verdict, said
from engine.doctor.network import networks
from engine.net.discovery.advert import Advert
from engine.net.discovery.browser import MOST_TABLES
from engine.net.discovery.mdns import Unusable, hears_itself, survey
from engine.net.errors import Unreachable
from engine.net.interfaces import LOOPBACK, interfaces
from engine.net.transport.client import connect

_LISTENING = 2.5  # a browser asks at once, and again after a second
_TIMEOUT = 3.0
_MOST_NAMED = 5


async def check_multicast() -> Finding:
    finding, found = partial(Finding, Check.MULTICAST), networks()
    if not found:
        return finding(Verdict.NOTE, said("untested"))
    try:
        heard = await hears_itself(str(found[0].addresses[0].ip), _LISTENING)
    except Unusable as error:
        advice = said("share_avahi" if sys.platform == "linux" else "share_mdns")
        return finding(Verdict.PROBLEM, said("unusable", error), (advice, said("by_address")))
    if heard:
        return finding(Verdict.OK, said("heard"))
    advice = said("local_network" if sys.platform == "darwin" else "allow_mdns")
    return finding(Verdict.PROBLEM, said("unheard"), (advice, said("by_address")))


async def check_tables() -> Finding:
    finding = partial(Finding, Check.TABLES)
    try:
        titles = dict(islice((await survey(_LISTENING)).items(), MOST_TABLES))
    except Unusable:
        return finding(Verdict.NOTE, said("untested"))
    answers = await asyncio.gather(*map(_answers, titles))
    silent = [advert for advert, answered in zip(titles, answers, strict=True) if not answered]
    if silent:
        named = [
            said("open_port", titles[a], a.endpoint.addresses[0], a.endpoint.port) for a in silent
        ]
        fact = said("silent", sum(answers), len(silent))
        return finding(Verdict.PROBLEM, fact, (*named[:_MOST_NAMED], *_on_a_mac()))
    own = {LOOPBACK, *(str(each.ip) for interface in interfaces() for each in interface.addresses)}
    if elsewhere := sum(not own.issuperset(advert.endpoint.addresses) for advert in titles):
        return finding(Verdict.OK, said("answering", len(titles), elsewhere))
    fact = said("only_here", len(titles)) if titles else said("no_tables")
    if not networks():
        return finding(Verdict.NOTE, fact)
    return finding(Verdict.NOTE, fact, (said("refresh"), said("isolation"), *_on_a_mac()))


async def _answers(advert: Advert) -> bool:
    try:
        connection = await connect(advert.endpoint, _TIMEOUT)
    except Unreachable:
        return False
    await connection.socket.close()
    return connection.welcome.table.id == advert.table


def _on_a_mac() -> tuple[Reason, ...]:
    """On macOS, a denied permission looks just like a broken network."""
    return (said("local_network"),) if sys.platform == "darwin" else ()
