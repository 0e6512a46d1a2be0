"""Small words that every game and screen shares."""

from engine.i18n import translate


def level_name(level: str) -> str:
    names = {
        "easy": translate("Level", "Easy"),
        "medium": translate("Level", "Medium"),
        "hard": translate("Level", "Hard"),
    }
    return names.get(level, level)


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def joined(*parts: str) -> str:
    """The parts of a name for a screen reader, leaving out the empty ones."""
    return ", ".join(part for part in parts if part)
