"""Translation without Qt. Each thread or task has a language of its own, and English by default."""

import gettext
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "ja": "日本語",
    "zh_CN": "简体中文",
}

_ENGLISH = gettext.NullTranslations()
_catalogue = ContextVar("catalogue", default=_ENGLISH)


def use_language(language: str, folder: Path) -> None:
    """Set this context's language. `folder` holds the compiled catalogues."""
    _catalogue.set(_load(folder / f"tableside_{language}.mo"))


def best_language(tags: Iterable[str]) -> str:
    """The first of these language tags, such as de-AT, that Tableside speaks."""
    ours = {_primary(code): code for code in LANGUAGES}
    return next((ours[_primary(tag)] for tag in tags if _primary(tag) in ours), "en")


def translate(context: str, text: str, _comment: str = "", count: int = -1) -> str:
    """The signature is Qt's, so that lupdate finds the strings. `count` stands for %n.

    Pass it as a plain name: Qt 6.10's lupdate skips a call whose count has a dot in it.
    """
    if count < 0:
        return _catalogue.get().pgettext(context, text)
    return _catalogue.get().npgettext(context, text, text, count).replace("%n", str(count))


def listed(items: Sequence[str]) -> str:
    """As a sentence lists them: "A and B", or "A, B, and C"."""
    if len(items) < 2:
        return "".join(items)
    if len(items) == 2:
        return translate("List", "{0} and {1}").format(*items)
    return translate("List", "{0}, and {1}").format(
        translate("List", ", ").join(items[:-1]), items[-1]
    )


def _primary(tag: str) -> str:
    return tag.replace("_", "-").partition("-")[0].lower()


@cache
def _load(path: Path) -> gettext.NullTranslations:
    if not path.exists():  # English is the source, and has no catalogue
        return _ENGLISH
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)
