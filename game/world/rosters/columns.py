"""Which column of a season table holds what, by the headings that the sources use."""

import re
from collections.abc import Sequence

# Headings in small letters, without spaces or signs. Of two in one table the earlier here wins.
_HEADINGS = {
    "name": "player playername pname name fullname playerfullname athlete",
    "first_name": "firstname playerfirstname",
    "last_name": "lastname playerlastname surname",
    "id": "playeradditional nameadditional playerid playercode personid bbrefid 9999",
    "rank": "rk rank",
    "team": "team tm teamname playerteamname club clubname",
    "code": "teamabbreviation teamnameabbr teamabbr teamcode playerteamcode clubcode teamid",
    "season": "season seasoncode seasonid seasonyear year",
    "phase": "seasontype phase stage gametype type",
    "play_offs": "playoffs isplayoffs postseason",
    "position": "pos position positionname",
    "age": "age playerage",
    "height": "ht height heightcm playerheight playerheightinches",
    "country": "country nationality nation",
    "number": "jersey jerseynumber shirtnumber dorsal",
    "games": "g gp games gamesplayed",
    "starts": "gs gamesstarted starts",
    "minutes": "mp min mins minutes minutesplayed timeplayed mpg",
    "pts": "pts points pointsscored ppg",
    "fgm": "fg fgm fgma fieldgoals fieldgoalsmade madefieldgoals",
    "fga": "fga fieldgoalsattempted fieldgoalattempts attemptedfieldgoals",
    "fg_pct": "fgpct fieldgoalpct fieldgoalspct",
    "fg2m": "2p 2pm 2pma fg2 fg2m 2fg 2fgm twopointsmade twopointersmade fieldgoalsmade2",
    "fg2a": "2pa fg2a 2fga twopointsattempted twopointersattempted fieldgoalsattempted2",
    "fg2_pct": "2ppct fg2pct 2fgpct twopointspct twopointerspct",
    "fg3m": "3p 3pm 3pma fg3 fg3m 3fg 3fgm 3pt threepointsmade threepointersmade fieldgoalsmade3 "
    "madethreepointfieldgoals",
    "fg3a": "3pa fg3a 3fga threepointsattempted threepointersattempted fieldgoalsattempted3 "
    "attemptedthreepointfieldgoals",
    "fg3_pct": "3ppct fg3pct 3fgpct threepointspct threepointerspct",
    "ftm": "ft ftm ftma freethrows freethrowsmade madefreethrows",
    "fta": "fta freethrowsattempted freethrowattempts attemptedfreethrows",
    "ft_pct": "ftpct freethrowpct freethrowspct",
    "orb": "orb oreb or offreb offensiverebounds reboundsoffensive off o",
    "drb": "drb dreb dr defreb defensiverebounds reboundsdefensive def d",
    "reb": "trb reb tr rebounds totalrebounds reboundstotal rpg",
    "ast": "ast as assists assistances apg",
    "stl": "stl st steals spg",
    "blk": "blk bs blocks blocksfavour blockedshots bpg fv",
    "tov": "tov to turnovers",
    "pf": "pf fc fouls personalfouls foulscommitted foulscommited foulspersonal cm",
    "plus_minus": "plusminus plusminuspoints",
}
_KNOWN = {
    heading: (field, order)
    for field, headings in _HEADINGS.items()
    for order, heading in enumerate(headings.split())
}
# A spreadsheet reads 3P and 3PM as three in the afternoon, and 2P as two.
_AS_TIMES = {
    "3p": re.compile(r"(1899-12-3\d )?(0?3(:00)+\s*p\.?\s?m\.?|15(:00)+|0[.,]625)"),
    "2p": re.compile(r"(1899-12-3\d )?(0?2(:00)+\s*p\.?\s?m\.?|14(:00)+|0[.,]58333+)"),
}
_PER_GAME = re.compile(r"(pergame|perg|per36(min(utes)?)?|per100(poss(essions)?)?)$")


def _meaning(heading: str) -> tuple[str, int] | None:
    """The field, and how far down the order of preference this way of heading it comes."""
    text = heading[:80].casefold()
    text = next((word for word, time in _AS_TIMES.items() if time.fullmatch(text)), text)
    text = re.sub("percentage|percent|%", "pct", text.replace("+/-", "plusminus"))
    word = re.sub(r"^x(?=\d)", "", re.sub(r"[\W_]", "", text))  # R writes X3PA
    if word in _KNOWN:
        return _KNOWN[word]
    field, order = _KNOWN.get(_PER_GAME.sub("", word), ("", 0))
    return (field, order + len(_KNOWN)) if field else None


def is_heading(text: str) -> bool:
    """A bare number is data, though a spreadsheet can turn a heading into one."""
    return any(map(str.isalpha, text)) and _meaning(text) is not None


def columns_of(headings: Sequence[str]) -> dict[str, int]:
    found = [(*meaning, at) for at, text in enumerate(headings) if (meaning := _meaning(text))]
    return {field: at for field, _, at in sorted(found, reverse=True)}
