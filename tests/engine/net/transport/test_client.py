"""The cause that a guest is given when no table is reached."""

import asyncio
import errno
import socket

import pytest

from engine.net.address import Endpoint
from engine.net.errors import Unreachable
from engine.net.transport import certificate, client
from engine.net.transport.client import connect
from tests.support.sockets import table

pytestmark = pytest.mark.usefixtures("isolated")


@pytest.fixture
def attic(monkeypatch):
    """A machine's name, which stands for both loopback addresses."""
    usual = socket.getaddrinfo

    def getaddrinfo(host, *rest):
        if host == "nowhere":
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        hosts = ("::1", "127.0.0.1") if host == "attic" else (host,)
        return [found for each in hosts for found in usual(each, *rest)]

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    return "attic"


async def cause(address, port):
    with pytest.raises(Unreachable) as failure:
        await connect(Endpoint((address,), port))
    return failure.value.reason.key, *failure.value.reason.values


async def test_a_name_whose_two_addresses_both_refuse(attic):
    assert await cause(attic, 4000) == ("nobody_there", "attic:4000")


async def test_a_table_is_reached_by_name_and_over_ipv4_first(attic):
    async with table() as (_, endpoint):
        connection = await connect(Endpoint((attic,), endpoint.port))
        assert (connection.address, connection.socket.remote_address[0]) == (attic, "127.0.0.1")
        await connection.socket.close()


@pytest.mark.parametrize("name", ["nowhere", "a" * 64])
async def test_a_name_that_no_machine_has(attic, name):
    assert await cause(name, 4000) == ("no_such_name", f"{name}:4000")


@pytest.mark.parametrize("code", ["EHOSTDOWN", "ENETDOWN", "EACCES", "EPERM", "ENETUNREACH"])
async def test_a_network_that_is_down_or_forbidden(monkeypatch, code):
    async def fail(*_, **__):
        raise OSError(getattr(errno, code), code)

    monkeypatch.setattr(client, "open_websocket", fail)
    assert await cause("127.0.0.1", 4000) == ("no_route", "127.0.0.1:4000")


@pytest.mark.parametrize("location", ["//host/", "//[/", "/again", "/a\r\nLocation: /b"])
async def test_a_redirect_is_not_followed(location):
    requests = []

    async def redirect(reader, writer):
        requests.append(await reader.readuntil(b"\r\n\r\n"))
        head = f"HTTP/1.1 302 Found\r\nLocation: {location}\r\nContent-Length: 0\r\n\r\n"
        writer.write(head.encode())
        writer.close()

    context = certificate.host_context(certificate.new_certificate())
    async with await asyncio.start_server(redirect, "127.0.0.1", 4000, ssl=context):
        assert await cause("127.0.0.1", 4000) == ("not_a_table", "127.0.0.1:4000")
    assert len(requests) == 1
