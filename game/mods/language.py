"""The one door through which text for players passes, so that it can be translated."""

from datetime import date
from gettext import NullTranslations

_catalogue = NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def N_(message: str) -> str:
    """Marks text that is kept in English, and passed through `_` when it is shown."""
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a short word with more than one meaning."""
    return _catalogue.pgettext(context, message)


def number(value: float, places: int = 0) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, "#,##0" + ("." + "0" * places if places else ""), "en")


def money(dollars: int) -> str:
    """Short, such as $1.25M."""
    from babel.numbers import format_compact_currency

    return format_compact_currency(dollars, "USD", locale="en", fraction_digits=2)


def day(when: date, skeleton: str = "yMMMd") -> str:
    from babel.dates import format_skeleton

    return format_skeleton(skeleton, when, locale="en")


def country_name(code: str) -> str:
    from babel import Locale

    return str(Locale("en").territories.get(code, code))
