"""What a screen reader gets through AT-SPI. It runs under the system's Python, which has pyatspi.

Each line on standard input is answered with every named object, and all that was heard so far.
"""

import json
import sys

import pyatspi
from gi.repository import GLib

announcements, focused = [], []


def named(node):
    if node.getState().contains(pyatspi.STATE_SHOWING) and node.name:
        yield node
    for child in node:
        if child is not None:
            yield from named(child)


def answer(*_):
    if not sys.stdin.readline():
        pyatspi.Registry.stop()
        return False
    nodes = []
    for app in pyatspi.Registry.getDesktop(0):
        app.clearCache()
        nodes += named(app)
    heard = {"names": [node.name for node in nodes], "focused": focused, "said": announcements}
    print(json.dumps(heard), flush=True)
    return True


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(
        lambda e: announcements.append(e.any_data), "object:announcement"
    )
    pyatspi.Registry.registerEventListener(
        lambda e: e.detail1 and focused.append(e.source.name), "object:state-changed:focused"
    )
    # Names are cached, and kept fresh only for a reader that asks to hear of changes.
    pyatspi.Registry.registerEventListener(lambda _: None, "object:property-change:accessible-name")
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
    print("listening", flush=True)
    pyatspi.Registry.start()
