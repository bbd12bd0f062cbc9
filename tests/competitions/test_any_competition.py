"""Whatever the schema lets a user write is played to its end, and can be shown on any day."""

from random import Random
from typing import get_args

import pytest

from game.career.competitions import views
from game.career.competitions.records import Charter, Edition
from game.mods.schema.competitions import StageKind
from tests.competitions.made_up import audit, begin, league, nation, play_day

DAYS = ["07-01", "07-03", "09-21", "10-15", "12-31", "02-22", "05-01", "06-29", "06-30"]
IDS = ["a", "b", "x", "y"]


def dates(dice):
    return sorted(dice.choices(DAYS, k=2), key=DAYS.index)


def stage(dice):
    choices = {
        "teams": [1, 2, 3, 4, 6, 8, 10, 100], "dates": [dates(dice)], "meetings": [1, 3],
        "games": [1, 5, 20], "group_size": [2, 3, 9], "legs": [2], "leaves": [2, 3],
        "best_of": [[1], [3, 1], [1, 5, 9]], "open_draw": [True], "third_place": [True],
        "by_conference": [True], "neutral": [True],
    }  # fmt: skip
    chosen = {key: dice.choice(values) for key, values in choices.items() if dice.random() < 0.35}
    return {"kind": dice.choice(get_args(StageKind)), **chosen}


def competition(dice):
    names = ["E", "W", "N"][: dice.randint(0, 3)]
    return {
        "name": "Any",
        "stages": {f"s{n}": stage(dice) for n in range(dice.randint(1, 3))},
        "dates": dates(dice),
        "national": dice.random() < 0.15,
        "regions": {"europe": "all"},
        "entrants": {key: dice.choice([1, 3, "all"]) for key in dice.sample([*IDS, "gone"], 2)},
        "teams": dice.sample(["a-0", "b-1", "nobody", "nation-es"], 2),
        "not_in": dice.sample(IDS, dice.randint(0, 1)),
        "every": dice.choice([1, 1, 1, 2]),
        "conferences": {n: dice.choice([{}, {"1": "a-0, a-1, a-2, b-0", "2": ""}]) for n in names},
        "relegates_to": dice.choice(["", *IDS]),
        "relegated": dice.choice([0, 2, 50]),
    }


@pytest.mark.parametrize("seed", range(25))
def test_any_competitions_are_played_out(config, seed):
    dice = Random(seed)
    records = [record for key in "ab" for record in league(key, dice.randint(2, 13))]
    records += [record for code in ("ES", "FR", "DE") for record in nation(code, count=8)]
    shipped = dict.fromkeys(config.competitions.all)
    career = begin(config, records, shipped | {key: competition(dice) for key in IDS})
    sizes = [len(career.clubs.where("league", key)) for key in "ab"]
    for day in range(731):
        if games := play_day(career):
            audit(career, games)
        for key in career.table(Charter) if day % 40 == 0 else ():
            views.stages(career, key)
            assert all(
                views.occasion(career, g) for g in career.games.where("competition", key)[-3:]
            )
    assert sizes == [len(career.clubs.where("league", key)) for key in "ab"]
    for edition in career.history(Edition):
        assert sorted(edition.order) == sorted(set(edition.entrants))
        assert len(views.stages(career, edition.id, edition.season)) == len(edition.phases)
