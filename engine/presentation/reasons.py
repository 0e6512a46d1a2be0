"""The table's and the network's reasons as sentences. Each game words its own."""

from collections.abc import Mapping

from engine.cards.model import Reason
from engine.i18n import translate


def sentence(reason: Reason, of_game: Mapping[str, str] | None = None) -> str:
    try:
        return {**_reasons(), **(of_game or {})}[reason.key].format(*reason.values)
    except (KeyError, IndexError):  # from a host that is newer than this app
        return translate("Reason", "The table refused that ({0}).").format(reason.key)


def _reasons() -> dict[str, str]:
    return {
        "not_found": translate("Reason", "No table called “{0}” was found on this network."),
        "ambiguous": translate("Reason", "Several tables are called “{0}”. Choose one below."),
        "nobody_there": translate("Reason", "No table is open at {0}. It may have just closed."),
        "no_answer": translate("Reason", "{0} does not answer. It may be off, or have a firewall."),
        "no_route": translate("Reason", "{0} cannot be reached from this network."),
        "no_such_name": translate("Reason", "No computer is called {0}."),
        "not_a_table": translate("Reason", "What answers at {0} is not a Tableside table."),
        "wrong_pin": translate("Reason", "What answers at {0} is not the table that was listed."),
        "update_yours": translate(
            "Reason",
            "The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). "
            "Please update your Tableside.",
        ),
        "update_theirs": translate(
            "Reason",
            "The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). "
            "Ask the host to update.",
        ),
        "unknown_game": translate(
            "Reason", "That table plays “{0}”, which needs a newer Tableside than yours."
        ),
        "cannot_listen": translate("Reason", "The table could not be opened to the network: {0}."),
        "cannot_invite": translate("Reason", "Phones could not be invited: {0}."),
        "unlisted": translate(
            "Reason", "Lobbies cannot list this table ({0}). Guests can still join by address."
        ),
        "cannot_look": translate(
            "Reason", "Tableside cannot look for tables ({0}). You can still join by address."
        ),
        "closed": translate("Reason", "The host closed the table."),
        "saved": translate("Reason", "The host saved the game, to go on with it later."),
        "unsaved": translate("Reason", "This game is not being saved ({0}). Play goes on."),
        "saved_again": translate("Reason", "The game is being saved again."),
        "damaged": translate(
            "Reason", "The saved game is damaged after move {0}, and goes on from there."
        ),
        "kept": translate(
            "Reason", "Another version of this game goes on. Yours, at move {0}, is in your lobby."
        ),
        "already_over": translate(
            "Reason", "A guest saw this game end. Your save stays in the lobby."
        ),
        "outdated": translate("Reason", "{0} needs a newer Tableside to play with {1}."),
        "guests_outdated": translate(
            "Reason", "These players would need a newer Tableside for that: {0}."
        ),
        "uninformed": translate(
            "Reason",
            "{0} plays along, but needs a newer Tableside to see matches, head starts and Finish "
            "Early.",
        ),
        "guests_uninformed": translate(
            "Reason",
            "These players have an older Tableside: {0}. They can play along, but it will not tell "
            "them of this, so please do.",
        ),
        "odd_players": translate(
            "Reason", "Partners need an even number of players, from four. This table has {0}."
        ),
        "no_points": translate(
            "Reason", "That game has no points. A match for points needs one that has."
        ),
        "cannot_finish": translate("Reason", "This game is finishing already."),
        "not_waiting": translate("Reason", "{0} is not waiting for a seat."),
        "not_a_bot": translate("Reason", "None of the table’s own bots has that seat."),
        "not_alone": translate("Reason", "Bots hurry only when you are the only person here."),
        "stool_vacant": translate("Reason", "Nobody sits on that stool."),
        "bad_rules": translate("Reason", "The table cannot play by those rules ({0})."),
        "which_seat": translate(
            "Reason", "That name has several seats at this table, such as “{0}” and “{1}”."
        ),
        "cannot_open": translate("Reason", "The table could not be opened: {0}."),
        "unreadable_store": translate("Reason", "Saved games cannot be read ({0})."),
        "lost": translate("Reason", "The connection to the table was lost."),
        "nonsense": translate("Reason", "You left the table, because it sent nonsense ({0})."),
        "flooded": translate("Reason", "You left the table, because it sent too much at once."),
        "code_needed": translate("Reason", "This table has a code."),
        "wrong_code": translate("Reason", "That is not this table’s code."),
        "no_code": translate(
            "Reason", "This table has no code, so it may not be the one that you mean."
        ),
        "too_many_tries": translate(
            "Reason", "There have been too many wrong codes. Try again in a minute."
        ),
        "changing_hosts": translate("Reason", "The table is changing hosts. Try again shortly."),
        "too_fast": translate("Reason", "The table hung up, because it got too many requests."),
        "playing": translate("Reason", "A game is being played. Seats open again when it ends."),
        "full": translate("Reason", "Every seat is taken."),
        "bad_name": translate("Reason", "A name needs 1 to {0} characters."),
        "host_only": translate("Reason", "Only the host can do that."),
        "too_few": translate("Reason", "It takes {0} to play. Wait for someone, or add a bot."),
        "too_many": translate("Reason", "That game seats only {0}."),
        "not_playing": translate("Reason", "No game is being played."),
        "not_your_turn": translate("Reason", "It is not your turn yet."),
        "removed": translate("Reason", "The host removed you from the table."),
        "replaced": translate("Reason", "You have sat down at this table from somewhere else."),
        "stool_taken": translate("Reason", "Someone else has that stool."),
        "not_seated": translate("Reason", "You are only watching."),
        "watching": translate("Reason", "You are watching."),
        "too_many_watchers": translate("Reason", "Only {0} people can watch."),
        "paused": translate("Reason", "The game is paused."),
        "cannot_undo": translate(
            "Reason", "A move cannot be undone once you have seen a new card."
        ),
        "chat_too_fast": translate("Reason", "That was too much at once. Wait a moment."),
        "follow_guide": translate("Reason", "Not that one yet. Follow the guide in the HUD."),
        "covered": translate("Reason", "First ask for your hand, in the HUD."),
        "settings_damaged": translate(
            "Reason", "Your settings could not be read, so they start afresh. The old file is {0}."
        ),
        "settings_unsaved": translate("Reason", "Your choices cannot be saved to {0}."),
        "unreadable_record": translate("Reason", "That game cannot be replayed ({0})."),
        "game_over": translate("Reason", "The game is over."),
    }
