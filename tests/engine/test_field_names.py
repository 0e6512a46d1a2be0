"""Every name that is sent or stored. Renaming or dropping one would break a released program."""

import msgspec.inspect as inspect
import pytest

from engine.cards.model import Face, Move, Moved, Note, Reason, Shuffled, Spot, Turned
from engine.cards.scenario import _File as ScenarioFile
from engine.cards.visibility import PileView, Status, View
from engine.net.address import Endpoint
from engine.net.failover.memory import Remembered
from engine.net.hosting.saved_game import Header, PhoneAccess
from engine.net.transport.handshake import Code, Hello, Likeness, TableInfo, Welcome
from engine.net.transport.host_claim import Claim
from engine.net.transport.identity import Prove
from engine.store.keys import _File as KeyFile
from engine.table import messages as m
from engine.table import reports
from engine.table.last_seen import LastSeen
from engine.table.saved import Deal, Inheritance, Logged, Record, Seen
from engine.table.scoreboard import Match, Scoreboard

SENT = Hello, Welcome, Prove, Code, m.Request, m.FromHost
ROOTS = *SENT, Header, Record, Remembered, KeyFile, ScenarioFile

# "tag: fields". A field with ? may be left out, and [...] is written as an array.
# A new field goes at the end and needs a default. No other change is allowed.
FIELDS = {
    Hello: "hello: oldest newest app",
    Welcome: "welcome: protocol oldest newest app table nonce? claim?",
    TableInfo: "id title game host players seats started locked? figures? kept?",
    Likeness: "figure bot?",
    Claim: (
        "epoch? founder? heir? gathering? desktops? former? progress? people? attended? waiting? "
        "tied_at? yields?"
    ),
    Prove: "prove: key signature",
    Code: "code: data",
    m.Sit: (
        "sit: name bot? stool? figure? or_watch? beside? heir? missed? records? watch? "
        "features? seen?"
    ),
    m.Figure: "pose? colour? look?",
    m.Say: "say: text",
    m.Leave: "leave:",
    m.Rally: "rally: serial redeal number stand_ins progress?",
    m.Redeal: "epoch stool number",
    m.Bring: "bring: hand",
    m.TakeStool: "take_stool: stool",
    m.Dress: "dress: figure",
    m.Ready: "ready: ready",
    m.Start: "start:",
    m.CancelStart: "cancel_start:",
    m.Play: "play: number move",
    Move: "verb source? target? card?",
    Spot: "[zone seat? index?]",
    m.WaitFor: "wait_for: stool seconds",
    m.Configure: "configure: game rules anyway?",
    m.AddBot: "add_bot: level stool?",
    m.Remove: "remove: stool",
    m.Abandon: "abandon:",
    m.Pause: "pause: paused",
    m.SetTimer: "set_timer: seconds",
    m.SetHints: "set_hints: hints",
    m.SetLevel: "set_level: stool level",
    m.Seated: "seated: stool",
    m.Watching: "watching: name reason",
    Reason: "key values?",
    m.Said: "said: name text",
    m.Roster: (
        "roster: id title game rules sitters host playing countdown watchers paused timer "
        "clock waits stranded? epoch? desktop? code? level? pace? start_at? hints? last? "
        "removed? unsaved? scoreboard? waiting? hurrying?"
    ),
    m.Sitter: (
        "stool name bot? ready? stand_in? figure? wish? key? away? level? beside? heir? address? "
        "web? reopens?"
    ),
    m.Begin: (
        "begin: game rules players seat shuffled under_way serial? redeal? branches? head_starts?"
    ),
    m.Update: "update: number mover events view legal played can_undo",
    Moved: "moved: source target cards face under?",
    Turned: "turned: spot card",
    Shuffled: "shuffled: spot count source?",
    Note: "note: key seat? values? lasting?",
    View: "piles status record?",
    PileView: "[spot count cards]",
    Status: "seats acting? clockwise? dealer? winners? phase? facts? finishing?",
    m.Abandoned: "abandoned:",
    m.Chronicle: "chronicle: part last",
    m.Recall: "recall: number whole?",
    m.Refused: "refused: reason",
    m.Farewell: "farewell: reason",
    Header: (
        "title level pace start_at certificate owner deal claim? timer? code? hints? phones? "
        "aside? table? removed? former_code?"
    ),
    PhoneAccess: "port invitation",
    Deal: (
        "game rules players seed position? serial? inherited? branches? deserted? head_starts? "
        "scoreboard?"
    ),
    Inheritance: "redeal view before",
    Seen: "[number mover events view]",
    Record: "version title ended winners scores deal log",
    Logged: "[seat move timed_out?]",
    Endpoint: "addresses port pin?",
    m.Feature: "game rule? values? numbers? ties?",
    m.Branch: "[id start]",
    m.Progress: "serial branches number redeal? over?",
    m.Removed: "name key address",
    m.RemoveWatcher: "remove_watcher: name",
    m.Readmit: "readmit: name",
    m.SeenPart: "seen_part: part last",
    m.SetPace: "set_pace: pace",
    m.Hurry: "hurry:",
    m.SetMatch: "set_match: match anyway?",
    m.SetHeadStart: "set_head_start: stool game amount anyway?",
    m.FinishEarly: "finish_early: anyway?",
    m.Pair: "pair: stool partner",
    m.DrawPairs: "draw_pairs:",
    m.GiveSeat: "give_seat: name stool",
    Match: "kind goal",
    Scoreboard: "wins? match? scores? games? champions? counted? head_starts?",
    LastSeen: "roster begin number view since played",
    Remembered: "version asked name progress seen left",
    KeyFile: "version secret",
    ScenarioFile: "game position options? moves? version? about? expect?",
}


def described(kind):
    info = inspect.type_info(kind)
    fields = " ".join(f.encode_name + ("" if f.required else "?") for f in info.fields)
    if getattr(info, "array_like", False):
        return f"[{fields}]"
    return f"{info.tag}: {fields}".strip() if getattr(info, "tag", None) else fields


def classes_in(info):
    if hasattr(info, "fields"):
        yield info.cls
    parts = [field.type for field in getattr(info, "fields", ())]
    parts += [getattr(info, name, None) for name in ("item_type", "value_type")]
    for part in filter(None, (*parts, *getattr(info, "types", ()))):
        yield from classes_in(part)


@pytest.mark.parametrize("kind", FIELDS, ids=lambda kind: kind.__name__)
def test_tags_and_field_names_are_the_released_ones(kind):
    assert described(kind) == FIELDS[kind]


def test_the_list_has_everything_that_is_sent_or_stored():
    assert {kind for root in ROOTS for kind in classes_in(inspect.type_info(root))} == set(FIELDS)


def test_the_faces_keep_their_names():
    assert [face.value for face in Face] == ["down", "held", "up"]


EVENTS = """listening: port id; seated: name; left: name; away: name; back: name; started: players;
move: number; finished: winners; abandoned:; unsaved: cause; took_over: port id; moved: host door;
redealt: host number; outdated: name needs; deserted: number; restored: number; saved_again:;
damaged: number; caught_up: number; already_over:; kept: number; tied: host ours theirs; untied:;
dropped: lines; phones: url; standings: scores winners; uninformed: name"""


def test_the_commands_events_keep_their_names_and_fields():
    events = {described(kind) for kind in reports.Report.__subclasses__()}
    assert events == {event.strip() for event in EVENTS.split(";")}
