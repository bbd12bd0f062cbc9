"""The tables of a world's file. `place` keeps records in the order in which they were added.

`plain` (the name as it is searched) and `overall` are worked out from the other columns.
"""

APPLICATION = 0x53444C57  # "SDLW"


def _between(low: int, high: int, names: str) -> str:
    return ", ".join(
        f"{name} INTEGER NOT NULL CHECK ({name} BETWEEN {low} AND {high})" for name in names.split()
    )


def _texts(names: str) -> str:
    return ", ".join(f"{name} TEXT NOT NULL" for name in names.split())


def _colours(names: str) -> str:
    pattern = "#" + "[0-9a-fA-F]" * 6
    return ", ".join(f"{n} TEXT NOT NULL CHECK ({n} GLOB '{pattern}')" for n in names.split())


def _link(name: str, table: str) -> str:
    return f"{name} TEXT REFERENCES {table} (id) DEFERRABLE INITIALLY DEFERRED"


def _table(name: str, *columns: str) -> str:
    keys = "place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE CHECK (id != '')"
    derived = "plain TEXT NOT NULL DEFAULT '', overall REAL NOT NULL DEFAULT 0"
    return f"CREATE TABLE {name} ({keys}, {derived},\n  " + ",\n  ".join(columns) + ")"


# Step n takes a file from version n to n + 1. Only ever add to the end.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        _table("leagues", _texts("name rules style country"), "own_style TEXT"),
        _table("competitions", "definition TEXT"),
        _table(
            "teams",
            _texts("city nickname code country stadium owner"),
            _link("league", "leagues"),
            _link("enemy_team", "teams"),
            _between(0, 1, "national"),
            _colours("primary_colour secondary_colour"),
            _between(0, 9999, "established"),
            _between(0, 10**12, "worth season_budget"),
            _between(-(10**12), 10**12, "starting_balance"),
            "financial_status TEXT NOT NULL CHECK (financial_status IN ('poor', 'stable', 'rich'))",
            "foreigners_allowed INTEGER CHECK (foreigners_allowed BETWEEN 0 AND 20)",
            _between(1, 20, "cohesion performance fan_aggression fan_base"),
            _between(1, 20, "facilities academy medical_staff finance_staff"),
            "CHECK (NOT national OR league IS NULL)",
        ),
        _table(
            "players",
            _link("team", "teams"),
            _texts("nationality citizenship first_name last_name"),
            "position TEXT NOT NULL CHECK (position IN ('PG', 'SG', 'SF', 'PF', 'C'))",
            _between(14, 60, "age"),
            _between(140, 250, "height"),
            _between(0, 99, "number"),
            _between(0, 999, "national_appearances"),
            _between(0, 1, "new_player"),
            _between(0, 10, "contract_years"),
            _between(0, 10**12, "club_fee wage"),
            _between(1, 20, "potential form experience morale clutch temperament"),
            _between(1, 20, "blocking defensive_rebounding marking stealing"),
            _between(1, 20, "ball_handling drive offensive_rebounding passing"),
            _between(1, 20, "free_throw two_point inside three_point"),
            _between(1, 20, "jump speed quickness power stamina injury_risk"),
            _between(1, 20, "usage playmaking three_point_habit drawing_fouls"),
            _between(0, 60, "minutes"),
            _texts("previous_teams"),
        ),
        _table(
            "managers",
            _link("team", "teams") + " UNIQUE",
            _link("national_team", "teams") + " UNIQUE",
            _texts("nationality first_name last_name"),
            _between(18, 100, "age"),
            _between(0, 80, "seasons_at_club seasons_with_national_team"),
            _between(0, 10**6, "world_rank"),
            _between(-(10**9), 10**9, "season_score career_score"),
            _between(1, 20, "coaching psychology training youth_development"),
        ),
        "CREATE INDEX teams_by_league ON teams (league)",
        "CREATE INDEX teams_by_enemy ON teams (enemy_team)",
        "CREATE INDEX players_by_team ON players (team, overall)",
        "CREATE INDEX players_by_nationality ON players (nationality, overall)",
        "CREATE INDEX players_by_name ON players (plain)",
    )
]
