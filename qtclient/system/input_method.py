"""Typing Chinese through fcitx, for which PySide's Qt has no plugin."""

from collections.abc import MutableMapping
from pathlib import Path


def reach_fcitx_through_ibus(environment: MutableMapping[str, str], plugins: Path) -> None:
    """fcitx also answers as IBus, on the session bus. Call this before Qt starts.

    On Wayland with no module named, the compositor passes the text on, and needs no help.
    """
    module = environment.get("QT_IM_MODULE", "")
    if not module and not environment.get("WAYLAND_DISPLAY"):
        module = environment.get("XMODIFIERS", "").removeprefix("@im=")
    if module.startswith("fcitx") and not any(plugins.glob("platforminputcontexts/*fcitx*")):
        environment.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")
        if modules := environment.get("QT_IM_MODULES"):  # a list, which outranks the other
            environment["QT_IM_MODULES"] = f"{modules};ibus"
