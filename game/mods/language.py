"""The one door through which text for players passes, so that it can be translated."""

import re
import unicodedata
from datetime import date
from functools import cache, lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import Any, Protocol

ENGLISH = "en"
# Each by its own name for itself.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "lt": "Lietuvių",
    "pl": "Polski",
    "pt": "Português",
    "tr": "Türkçe",
    "el": "Ελληνικά",
    "ru": "Русский",
    "zh": "简体中文",
}

_code = ENGLISH
_catalogue = NullTranslations()


def current() -> str:
    """Whatever keeps translated text must make it again when this changes."""
    return _code


def use(code: str) -> None:
    """`code` is one of LANGUAGES. A catalogue that cannot be read raises BadInputError."""
    from game.mods.catalogues import translations

    global _code, _catalogue
    _code, _catalogue = code, translations(code)


# Messages


class _Figures(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec and isinstance(value, int | float):
            return figure(value, format_spec)
        return format(value, format_spec)


class _WithFigures(str):
    """A message with a field such as {pace:.1f}, which is filled in as the language writes it."""

    def format(self, *args: object, **values: object) -> str:
        return _Figures().vformat(self, args, values)


_FIGURE = re.compile(r"\{\w*:[^{}]+\}")


def _ready(text: str) -> str:
    return _WithFigures(text) if _code != ENGLISH and _FIGURE.search(text) else text


def _(message: str) -> str:
    return message and _ready(_catalogue.gettext(message))  # "" would find the file's header


def N_(message: str) -> str:
    """Marks text that is kept in English, and passed through `_` when it is shown."""
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return _ready(_catalogue.ngettext(singular, plural, count))


def pgettext(context: str, message: str) -> str:
    """For a short word with more than one meaning."""
    return _ready(_catalogue.pgettext(context, message))


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    return _ready(_catalogue.npgettext(context, singular, plural, count))


# Numbers, dates and places. Tables ask for these cell by cell, so Babel's answers are kept.


@cache
def _signs(code: str) -> tuple[dict[int, str], str, str]:
    """The separators, and what stands before and after a percentage."""
    from babel import Locale
    from babel.numbers import get_decimal_symbol, get_group_symbol

    separators = {ord("."): get_decimal_symbol(code), ord(","): get_group_symbol(code)}
    percent = Locale(code).percent_formats[None]
    return separators, percent.prefix[0], percent.suffix[0]


def figure(value: float, spec: str) -> str:
    """As `format(value, spec)`, with the language's separators and per cent sign."""
    text = format(value, spec)
    if _code == ENGLISH:
        return text
    separators, before, after = _signs(_code)
    text = text.translate(separators)
    if text.endswith("%"):
        digits = text.lstrip(" +-")
        return text.removesuffix(digits) + before + digits[:-1] + after
    return text


def number(value: float, places: int = 0) -> str:
    return figure(value, f"z,.{places}f")


def money(dollars: int) -> str:
    """Short, such as $1.25M."""
    return _money(dollars, _code)


@lru_cache(maxsize=4096)
def _money(dollars: int, code: str) -> str:
    from babel.numbers import format_compact_currency, get_currency_symbol

    short = format_compact_currency(dollars, "USD", locale=code, fraction_digits=2)
    if not re.search(r"[^\W\d]", short.replace(symbol := get_currency_symbol("USD", code), "")):
        # German and Italian have no short form for thousands, and would get no separator.
        short = re.sub(r"\d{4,}", lambda digits: number(int(digits[0])), short)
    return short.replace(symbol, "$")  # the game has one currency, so not US$ or USD


def day(when: date, skeleton: str = "yMMMd") -> str:
    """`skeleton` names the parts to show, such as "MMMd"; a datetime may add "Hm"."""
    return _day(when, skeleton, _code)


@lru_cache(maxsize=4096)
def _day(when: date, skeleton: str, code: str) -> str:
    from babel.dates import format_skeleton

    return format_skeleton(skeleton, when, locale=code)


def country_name(code: str) -> str:
    return _countries(_code).get(code, code)


@cache
def _countries(code: str) -> dict[str, str]:
    from babel import Locale

    return dict(Locale(code).territories)


class _Side(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def country(self) -> str: ...
    @property
    def nickname(self) -> str: ...


def team_name(team: _Side) -> str:
    """A team that is named after its country is translated. Others are left alone."""
    if _code != ENGLISH and team.name == _countries(ENGLISH).get(team.country):
        return country_name(team.country)
    return team.name


def stored_team_name(name: str) -> str:
    """As `team_name`, where only the name was kept."""
    codes = (code for code, english in _countries(ENGLISH).items() if english == name)
    return name if _code == ENGLISH else next(map(country_name, codes), name)


def nickname(team: _Side) -> str:
    """A national team has none, and goes by its name."""
    return team.nickname or team_name(team)


# Capitals

_SPLIT_VOWELS = re.compile("(?<=[ΑΕΟ])\u0301([ΙΥ])")
_GREEK_ACCENT = re.compile("(?<=[Α-Ω])(\u0308?)\u0301")


@lru_cache(maxsize=1024)
def _capitals(text: str, code: str) -> str:
    text = unicodedata.normalize("NFD", (text.replace("i", "İ") if code == "tr" else text).upper())
    text = _GREEK_ACCENT.sub(r"\1", _SPLIT_VOWELS.sub("\\1\u0308", text))
    return unicodedata.normalize("NFC", text)


def upper(text: str) -> str:
    """Turkish keeps the dot on its i, and Greek capitals drop their accents."""
    return _capitals(text, _code)
