"""Countries from the way that files name them and their players' birthplaces."""

import re
from functools import cache

from game.world.attributes import countries
from game.world.spelling import plain

# Beside the names that Babel knows.
_OTHER_NAMES = {
    "US": "USA, United States of America, America",
    "GB": "England, Scotland, Wales, Northern Ireland, Great Britain, UK",
    "CD": "DR Congo, DRC, Democratic Republic of the Congo, Democratic Republic of Congo, Zaire",
    "CG": "Congo, Republic of the Congo", "CZ": "Czech Republic", "TR": "Turkey, Turkiye",
    "BA": "Bosnia, Bosnia Herzegovina", "MK": "Macedonia", "CI": "Ivory Coast", "IT": "Italia",
    "CV": "Cabo Verde", "RU": "Russian Federation, USSR, Soviet Union", "RS": "Yugoslavia",
    "KR": "Korea", "NL": "Holland", "DE": "West Germany", "FR": "French Guyana",
}  # fmt: skip
_STATES = (
    "Alabama Alaska Arizona Arkansas California Colorado Connecticut Delaware Florida Hawaii Idaho "
    "Illinois Indiana Iowa Kansas Kentucky Louisiana Maine Maryland Massachusetts Michigan "
    "Minnesota Mississippi Missouri Montana Nebraska Nevada NewHampshire NewJersey NewMexico "
    "NewYork NorthCarolina NorthDakota Ohio Oklahoma Oregon Pennsylvania RhodeIsland SouthCarolina "
    "SouthDakota Tennessee Texas Utah Vermont Virginia Washington WestVirginia Wisconsin Wyoming "
    "DistrictOfColumbia"
)
_PROVINCES = ("ON", "QC", "BC", "AB", "MB", "NS", "SK", "NB")
# Places that play for another country.
_BELONGS_TO = {"VI": "US", "GU": "US", "GF": "FR", "GP": "FR", "MQ": "FR", "RE": "FR"}


def _key(name: str) -> str:
    return plain(re.sub(r"\b(and|the|republic of)\b", "", name.lower().replace("saint ", "st ")))


@cache
def _codes() -> dict[str, str]:
    codes = {_key(name): _BELONGS_TO.get(code, code) for code, name in countries().items()}
    codes |= {_key(name): code for code, names in _OTHER_NAMES.items() for name in names.split(",")}
    return codes | dict.fromkeys(_STATES.lower().split(), "US")


def country_in(text: str) -> str:
    """The ISO code for a country's name or code; empty if there is no telling."""
    if not text or text in _codes().values():
        return text
    return _codes().get(_key(text[:100]), "")


def birth_country(place: str) -> str:
    """Of `Wayne, MI`, `Split, Croatia`, or `Tampa, FL - Country: France`."""
    last = re.split("[,:]", place)[-1].strip()
    if last == "Georgia" and "," in place and not place.startswith("Tbilisi"):
        return "US"
    if re.fullmatch("[A-Z]{2}", last) and last != "UK":
        return "CA" if last in _PROVINCES else "US"
    return country_in(last)
