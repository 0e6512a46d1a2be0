"""Invitations, as they arrive from a chat or a mail."""

import pytest

from engine.cli.parser import make_parser
from engine.errors import BadInput
from engine.net.address import DEFAULT_PORT, Endpoint, read_endpoint
from engine.net.invitation import Invitation, read_invitation, write_invitation
from engine.table.text import plain_code

WRAPPINGS = (
    "{}",
    "Hi Gran! {}. See you at 8:30",
    "> {}\r\n> -- \r\nAda",
    "“{}”",
    "(<{}>)",
    "来{}谢谢",
)


@pytest.mark.parametrize("address", ["100.64.0.7", "den.example:4000", "[fd7a::1]", "[fd7a::]:9"])
@pytest.mark.parametrize("code", [None, "open sesame", "Käse_&_50%.", "芝麻开门", "?code=x/y#"])
def test_an_invitation_is_read_whatever_stands_round_it(address, code):
    for wrapping in WRAPPINGS:
        endpoint, read = read_invitation(wrapping.format(write_invitation(address, code)))
        assert endpoint == read_endpoint(address)
        assert (read and plain_code(read)) == (code and plain_code(code))


@pytest.mark.parametrize(
    ("edited", "address", "port"),
    [
        ("203.0.113.9:5000", "203.0.113.9", 5000),
        (" home.example ", "home.example", DEFAULT_PORT),
        ("2001:db8::9", "2001:db8::9", DEFAULT_PORT),
        ("203.0.113.9\n", "203.0.113.9", DEFAULT_PORT),
    ],
)
def test_its_address_can_be_changed_by_hand(edited, address, port):
    text = write_invitation("192.168.1.20", "plum").replace("192.168.1.20", edited)
    assert read_invitation(text) == Invitation(Endpoint((address,), port), "plum")


def test_an_address_alone_will_do_and_a_code_that_was_cut_short_is_left_out():
    plain = Invitation(Endpoint(("10.0.0.2",), DEFAULT_PORT))
    assert read_invitation(" 10.0.0.2\n") == read_invitation("10.0.0.2?code=pl") == plain


@pytest.mark.parametrize("text", ["", "not an address", "tableside://", "tableside://a:99999"])
def test_other_text_is_no_invitation(text):
    assert read_invitation(text) is None


@pytest.mark.parametrize("command", ["join", "bot"])
def test_the_commands_take_one_for_the_table(command):
    def parsed(*arguments):
        flags = make_parser().parse_args([command, *arguments])
        return flags.table, flags.code

    text = write_invitation("[fd7a::1]:9", "plum")
    assert parsed(text) == ("[fd7a::1]:9", "plum")
    assert (
        parsed("--code", "pear", text) == parsed(text, "--code", "pear") == ("[fd7a::1]:9", "pear")
    )
    assert parsed("Kitchen.") == ("Kitchen.", None)
    with pytest.raises(BadInput, match="invitation has no address"):
        parsed("tableside://?code=plum")
