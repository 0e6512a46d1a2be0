"""The names of what a player chooses about themselves: figure, bell and quick reactions."""

from engine.i18n import translate
from engine.presentation.poses import Mood


def figure_parts() -> dict[str, tuple[str, list[str]]]:
    """By each field of a Figure: its title, and the name of each of its values."""
    poses = [
        translate("Choices", "Upright"),
        translate("Choices", "Leaning in"),
        translate("Choices", "Lounging"),
        translate("Choices", "Swinging"),
        translate("Choices", "Waving"),
        translate("Choices", "Dozing"),
        translate("Choices", "Dancing"),
    ]
    shirts = [
        translate("Choices", "Blue"),
        translate("Choices", "Yellow"),
        translate("Choices", "Violet"),
        translate("Choices", "Red"),
        translate("Choices", "Turquoise"),
        translate("Choices", "Lime"),
        translate("Choices", "Cream"),
        translate("Choices", "Indigo"),
        translate("Choices", "Brown"),
        translate("Choices", "Mint"),
        translate("Choices", "Purple"),
        translate("Choices", "Grey"),
    ]
    looks = [
        translate("Choices", "Short hair"),
        translate("Choices", "Long dark hair"),
        translate("Choices", "Curls"),
        translate("Choices", "Bun and glasses"),
        translate("Choices", "Bunches"),
        translate("Choices", "Beard and glasses"),
        translate("Choices", "Long fair hair"),
        translate("Choices", "Dark beard"),
    ]
    return {
        "pose": (translate("Choices", "Pose"), poses),
        "colour": (translate("Choices", "Colour"), shirts),
        "look": (translate("Choices", "Look"), looks),
    }


def bell_names() -> dict[str, str]:
    """By the name of each bell's file in resources/sounds/, and then "none"."""
    return {
        "chime": translate("Choices", "Chime"),
        "handbell": translate("Choices", "Handbell"),
        "marimba": translate("Choices", "Marimba"),
        "harp": translate("Choices", "Harp"),
        "bird": translate("Choices", "Bird"),
        "knock": translate("Choices", "Knock"),
        "none": translate("Choices", "No bell"),
    }


def reactions() -> dict[str, str]:
    """Each emoji, and what it means."""
    return {
        "👍": translate("Choices", "Well played"),
        "😂": translate("Choices", "Ha ha"),
        "😮": translate("Choices", "Wow"),
        "😭": translate("Choices", "Oh no"),
        "🎉": translate("Choices", "Hooray"),
        "👋": translate("Choices", "Hello"),
    }


REACTION_ICONS = {
    "👍": "thumb",
    "😂": "laugh",
    "😮": "wow",
    "😭": "tears",
    "🎉": "party",
    "👋": "wave",
}
"""Our own pictures in resources/art/, since a system may have no font for emoji."""
REACTION_MOODS: dict[str, Mood] = {"😭": "groan", "🎉": "cheer"}
