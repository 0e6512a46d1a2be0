"""The choice of felts and of card backs, as data that the window and the page both draw."""

from typing import Literal, NamedTuple

from engine.i18n import translate


class Felt(NamedTuple):
    """Lit in the middle and dark at the edge, and both again for a light theme."""

    lit: str
    dark: str
    pale_lit: str
    pale_dark: str


class Back(NamedTuple):
    lit: str
    dark: str
    line: str
    pattern: Literal["lattice", "rays", "scales", "dots"]


FELTS = {
    "teal": Felt("#22766f", "#0e3a3d", "#d3e9dc", "#a5cdb9"),
    "green": Felt("#2a7a45", "#103a24", "#d8ebc9", "#abcf98"),
    "blue": Felt("#2c63a0", "#122b50", "#d5e4f4", "#a6c1e0"),
    "wine": Felt("#7c2c44", "#391323", "#f1dcdc", "#dab1b5"),
    "slate": Felt("#4b5864", "#20272f", "#e3e4e6", "#b9bec5"),
}
BACKS = {
    "navy": Back("#35508f", "#1f2d57", "#a9bbee", "lattice"),
    "crimson": Back("#b5353c", "#771c27", "#f7c9b8", "rays"),
    "lagoon": Back("#1c8296", "#0f4c61", "#b3ebee", "scales"),
    "plum": Back("#6c4397", "#3d2460", "#f0d58c", "dots"),
}


def finish_names() -> dict[str, str]:
    return {
        "teal": translate("Finishes", "Teal"),
        "green": translate("Finishes", "Green"),
        "blue": translate("Finishes", "Blue"),
        "wine": translate("Finishes", "Wine Red"),
        "slate": translate("Finishes", "Slate"),
        "navy": translate("Finishes", "Navy Lattice"),
        "crimson": translate("Finishes", "Crimson Rays"),
        "lagoon": translate("Finishes", "Blue Waves"),
        "plum": translate("Finishes", "Plum Dots"),
    }
