"""Small seasons and league files, written as the real sources write theirs."""

import csv
import io
import json
from random import Random

HEADER = "Rk Player Age Team Pos G GS MP FG FGA FG% 3P 3PA 3P% FT FTA FT% ORB DRB TRB AST STL BLK TOV PF PTS"  # noqa: E501
SURNAMES = "Ávila Børg Castañé Dür Ekström Faßbender Guérin Hale Ito Jönsson Kay Lund".split()  # noqa: SIM905
MINUTES = (35, 33, 31, 29, 27, 23, 20, 17, 13, 9, 4)
GAMES = 60
GM_RATINGS = "hgt stre spd jmp endu ins dnk ft fg tp oiq diq drb pss reb".split()  # noqa: SIM905


def line(team, place, dice, shots, strength, threes):
    """One player's season totals. The places go from point guard to centre, and round again."""
    size, minutes = place % 5 / 4, MINUTES[place] * GAMES

    def count(rate, spread=0.2):
        return round(minutes * rate * dice.lognormvariate(0, spread))

    fga = round(minutes * shots)
    fg3a = round(fga * min(0.8, threes * (1.5 - 1.2 * size) * dice.uniform(0.6, 1.4)))
    fg3m, fta = round(fg3a * dice.uniform(0.31, 0.41)), round(fga * dice.uniform(0.15, 0.35))
    fgm = fg3m + round((fga - fg3a) * (0.5 + 0.07 * size + strength))
    ftm, orb = round(fta * dice.uniform(0.68, 0.88)), count(0.016 * 5**size)
    drb = count(0.09 + 0.09 * size, 0.1)
    return {
        "Player": f"{team.title()}o {SURNAMES[place]}", "Age": 21 + place, "Team": team,
        "Pos": ("PG", "SG", "SF", "PF", "C")[place % 5], "G": GAMES, "GS": GAMES * (place < 5),
        "MP": minutes, "FG": fgm, "FGA": fga, "3P": fg3m, "3PA": fg3a, "FT": ftm, "FTA": fta,
        "ORB": orb, "DRB": drb, "TRB": orb + drb, "AST": count(0.19 * 0.28**size, 0.3),
        "STL": count(0.031), "BLK": count(0.008 * 6**size), "TOV": count(0.054),
        "PF": count(0.08), "PTS": 2 * fgm + fg3m + ftm,
    }  # fmt: skip


def shots_a_minute(dice):
    """For each of a squad. However they share them, every team takes 88 a match."""
    wishes = [(1 - 0.05 * place) * dice.lognormvariate(0, 0.25) for place in range(len(MINUTES))]
    wished = sum(wish * minutes for wish, minutes in zip(wishes, MINUTES, strict=True))
    return [88 * wish / wished for wish in wishes]


def season(teams=("ANT", "BEE"), threes=0.4, step=0.0):
    """Each team's twos fall `step` more often than the one's before."""
    dice = Random(3)
    rows = [
        line(team, place, dice, shots, step * (number - len(teams) / 2), threes)
        for number, team in enumerate(teams)
        for place, shots in enumerate(shots_a_minute(dice))
    ]
    for rank, row in enumerate(rows, start=1):
        row["Rk"] = rank
        for made, taken in (("FG", "FGA"), ("3P", "3PA"), ("FT", "FTA")):
            row[f"{made}%"] = f"{row[made] / row[taken]:.3f}".lstrip("0") if row[taken] else ""
    return rows


def per_game(rows):
    summed = [name for name in HEADER.split()[7:] if "%" not in name]
    return [row | {name: f"{row[name] / row['G']:.1f}" for name in summed} for row in rows]


def cells(rows, header=HEADER):
    names = header.split()
    return [names, *([row.get(name, "") for name in names] for row in rows)]


def text(table, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(table)
    return out.getvalue()


def gm_league(**top):
    teams = [
        {"region": region, "name": name, "abbrev": region[:3].upper(), "cid": cid, "did": cid}
        for cid, (region, name) in enumerate((("Åbo", "Owls"), ("Brno", "Bears")))
    ]
    players = [
        {
            "tid": tid,
            "name": f"{('Ada', 'Bo')[tid]} {surname}",
            "hgt": 74 + place % 5 * 2,
            "pos": ("PG", "G", "GF", "F", "C")[place % 5],
            "born": {"year": 2000 - place, "loc": "Turku, Finland"},
            "contract": {"amount": 900 - 50 * place, "exp": 2026},
            "ratings": [dict.fromkeys(GM_RATINGS, 20), dict.fromkeys(GM_RATINGS, 65 - 3 * place)],
        }
        for tid in range(2)
        for place, surname in enumerate(SURNAMES[:10])
    ]
    return {"version": 50, "startingSeason": 2025, "teams": teams, "players": players} | top


def as_json(league):
    return json.dumps(league, ensure_ascii=False, indent=1)
