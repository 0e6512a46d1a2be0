"""The page's own few words, which it fetches before it connects."""

from engine.i18n import translate
from engine.presentation.choices import REACTION_ICONS, REACTION_MOODS, bell_names, reactions
from engine.presentation.figures import SHIRTS
from engine.presentation.finishes import BACKS, FELTS, finish_names
from engine.presentation.legends import countdown_text
from engine.presentation.saved_rules import saving_words
from engine.table.text import LONGEST_NAME, LONGEST_REMARK


def page_words(language: str) -> dict[str, object]:
    return {
        "language": language,
        "labels": _labels(),
        "bells": bell_names(),
        "reactions": {
            emoji: (meaning, REACTION_ICONS[emoji], REACTION_MOODS.get(emoji, ""))
            for emoji, meaning in reactions().items()
        },
        "felts": {name: felt._asdict() for name, felt in FELTS.items()},
        "backs": {name: back._asdict() for name, back in BACKS.items()},
        "finishes": finish_names(),
        "shirts": SHIRTS,
        "longest_name": LONGEST_NAME,
        "longest_remark": LONGEST_REMARK,
    }


def _labels() -> dict[str, str]:
    return {
        "app": translate("Page", "Tableside"),
        "name": translate("Page", "Your name"),
        "join": translate("Page", "Join"),
        "watch": translate("Page", "Watch"),
        "ask_to_watch": translate("Page", "Ask to Watch"),
        "screen_name": translate("Page", "TV"),
        "not_invited": translate(
            "Page", "To play, scan the code on the host’s screen. From here you can only watch."
        ),
        "connecting": translate("Page", "Connecting…"),
        "reconnecting": translate("Page", "Reconnecting…"),
        "unreachable": translate(
            "Page",
            "The table does not answer. Check that you are on the host’s Wi-Fi, and switch mobile "
            "data off. If the game has a new host, ask them for your seat’s code.",
        ),
        "no_socket": translate(
            "Page",
            "The table is there, but this browser cannot connect to it. Switch off Private Relay "
            "or a VPN, or try another browser.",
        ),
        "again": translate("Page", "Come Back"),
        "chat": translate("Page", "Chat"),
        "say": translate("Page", "Say something"),
        "send": translate("Page", "Send"),
        "menu": translate("Page", "Menu"),
        "close": translate("Page", "Close"),
        "cancel": translate("Page", "Cancel"),
        "allow": translate("Page", "Allow"),
        "refuse": translate("Page", "Refuse"),
        "table": translate("Page", "Table"),
        "you": translate("Page", "You"),
        "moves": translate("Page", "Moves"),
        "scores": translate("Page", "Scores"),
        "rules": translate("Page", "How to Play"),
        "bell": translate("Page", "Bell"),
        "card_sounds": translate("Page", "Card sounds"),
        "highlight_sounds": translate("Page", "Sounds for big moments"),
        "felt": translate("Page", "Felt"),
        "back": translate("Page", "Card Backs"),
        "mute": translate("Page", "Mute"),
        "muted": translate("Page", "Muted"),
        "everyone": translate("Page", "Everyone"),
        "from_the_top": translate("Page", "From the top down"),
        "total": translate("Page", "Total"),
        "set_up": translate("Page", "Game and Bots"),
        "dismiss": translate("Page", "Dismiss"),
        "give_seat": translate("Page", "Give a Seat"),
        "countdown": countdown_text(),
        **saving_words(),
    }
