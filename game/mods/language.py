"""The one door through which text for players passes, so that it can be translated."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
