"""Checks the announcer's finished sentences against a recount of the events.

It shares no code with the announcer or the box score. Each sentence is matched back to its
template, which says what each name and number claims to be. `CLAIMS` covers the plain words.
"""

import re
from collections import Counter
from functools import cache
from math import ceil, hypot

from game.engine.log import Detail, Kind

SLOT = re.compile(r"\{(\w+)\}")
SMALL_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
OWN_COUNTS = "points made attempts threes rebounds turnovers fouls streak drought"
ORDINALS = {word: n for n, word in enumerate(SMALL_ORDINALS.split(), 1)}


def recount(script):
    """For each event, every running count as it stood afterwards."""
    count, after, trip = Counter(), [], []
    for event in script.events:
        who, other, side = event.player, event.other, event.side
        if event.kind is Kind.SHOT:
            count[who, "attempts"] += 1
            count[who, "streak"] = count[who, "streak"] + 1 if event.made else 0
            count[who, "drought"] = 0 if event.made else count[who, "drought"] + 1
            count[other, "assists" if event.made else "blocks"] += 1
            if event.made:
                count[who, "made"] += 1
                count[who, "threes"] += event.value >= 3
                count["threes", side] += event.value >= 3
        elif event.kind is Kind.FREE_THROW:
            trip = [*trip, event] if trip and trip[-1].value else [event]
        elif event.kind is Kind.REBOUND:
            count[who, "rebounds"] += 1
        elif event.kind is Kind.TURNOVER:
            count.update([(who, "turnovers"), ("turnovers", side), (other, "steals")])
        elif event.kind is Kind.FOUL:
            technical = event.detail is Detail.TECHNICAL
            count[who, "fouls"] += script.sheet.rules.fouls.technicals_count or not technical
        if gain := points_of(event):
            count[who, "points"] += gain
            count["points", side] += gain
            lead = count["points", side] - count["points", 1 - side]
            count["best lead", side] = max(count["best lead", side], lead)
            if lead > 0:
                count["lead changes"] += count["leader"] == 2 - side
                count["leader"] = side + 1
        count["shots"], count["hits"] = len(trip), sum(throw.made for throw in trip)
        after.append(count if event.kind in (Kind.ACTION, Kind.PASS) else count.copy())
    return after


def points_of(event):
    return {Kind.SHOT: event.value, Kind.FREE_THROW: 1}.get(event.kind, 0) * event.made


class Truth:
    """What may be said at one event."""

    def __init__(self, script, config, counts, index):
        self.script, self.config, self.index = script, config, index
        self.event = event = script.events[index]
        self.count = count = counts[index]
        self.score = count["points", 0], count["points", 1]
        self.side = int(self.score[1] > self.score[0]) if event.side is None else event.side
        self.lead = self.score[self.side] - self.score[1 - self.side]
        self.gain = count["hits"] if event.kind is Kind.FREE_THROW else points_of(event)
        self.orders = event.view.teams[self.side].orders
        self.against = event.view.teams[1 - self.side].orders
        rules = script.sheet.rules
        self.late = event.period >= rules.clock.periods
        first_half = event.period <= (rules.clock.periods + 1) // 2
        ring = rules.court.hoop_x * (1 if (event.attack == 0) == first_half else -1)
        self.along, self.across = abs(ring - event.x), abs(event.y)
        self.distance = hypot(self.along, self.across)

    def people(self):
        """Each (player, other) that a sentence about this event may be about."""
        event = self.event
        if event.kind is Kind.PERIOD_END:
            squad = [n for n in self.script.sheet.players if n // 16 == self.side]
            most = max(self.count[n, "points"] for n in squad)
            return [(n, None) for n in squad if self.count[n, "points"] == most] + [(None, None)]
        if event.kind is Kind.ORDERS:
            play = self.orders.play
            marks = [(o.player, self.against.five[o.marks].player) for o in self.orders.five]
            return [*marks, (None, self.orders.target), (play.shooter, play.foul)]
        return [(event.player, event.other)]

    def values(self, player, other):
        event, count, side, sheet = self.event, self.count, self.side, self.script.sheet
        coach, surnames = sheet.teams[side].manager, {p.last_name for p in sheet.players.values()}
        values = {
            "team": sheet.teams[side].nickname,
            "opponent": sheet.teams[1 - side].nickname,
            "coach": coach.name if coach.last_name in surnames else coach.last_name,
            "value": event.value,
            "distance": round(self.distance),
            "shots": event.value if event.kind is Kind.FOUL else count["shots"],
            "hits": count["hits"],
            "period": event.period,
            "overtime": event.period - sheet.rules.clock.periods,
            "seconds": ceil(event.clock),
            "milestone": count[player, "points"] // 10 * 10,
            "lead": self.lead,
            "margin": abs(self.lead),
            "deficit": count["best lead", 1 - side],
            "lead_changes": count["lead changes"],
            "team_points": self.score[side],
            "team_threes": count["threes", side],
            "team_turnovers": count["turnovers", side],
            "timeouts": event.view.teams[side].timeouts,
        }
        for name in OWN_COUNTS.split():
            values[name] = count[player, name]
        for name in ("points", "assists", "steals", "blocks", "fouls"):
            values["other_" + name] = count[other, name]
        return values

    def is_named(self, name, number):
        player = self.script.sheet.players.get(number)
        return player is not None and name in (player.last_name, player.name)

    def runs(self):
        """The runner's and the other side's points, over every spell that ends now."""
        runner = 1 - self.side if self.event.kind is Kind.TIMEOUT else self.side
        points = [0, 0]
        for event in reversed(self.script.events[: self.index + 1]):
            if points_of(event):
                points[event.side] += points_of(event)
                yield points[runner], points[1 - runner]

    def agrees(self, said, player, other):
        values = self.values(player, other)
        return all(self._agrees(slot, said, values, player, other) for slot in said)

    def _agrees(self, slot, said, values, player, other):
        word, event = said[slot], self.event
        if slot in ("player", "other"):
            return self.is_named(word, player if slot == "player" else other)
        if slot == "marker":
            markers = [o for o in self.against.five if self.orders.five[o.marks].player == player]
            return any(self.is_named(word, marker.player) for marker in markers)
        if slot == "others":
            stoppage = event.period, event.clock, event.side, Kind.ON
            earlier = self.script.events[: self.index + 1]
            on = [e.player for e in earlier if (e.period, e.clock, e.side, e.kind) == stoppage]
            return all(any(self.is_named(name, n) for n in on) for name in word.split(", "))
        if slot == "option":
            return word in self._labels(player)
        if slot in ("run_for", "run_against"):
            return (int(said["run_for"]), int(said.get("run_against", 0))) in self.runs()
        if slot.endswith("_th"):
            return (ORDINALS.get(word) or int(word[:-2])) == values[slot[:-3]]
        return word == str(values[slot])

    def _labels(self, player):
        """Of the orders in force for him, or for the team."""
        holder = next((one for one in self.orders.five if one.player == player), self.orders)
        groups = ("role", "intensity", "pace", "boards", "defence", "fouls", "set", "attention")
        return [
            getattr(self.config.tactics, group)[getattr(holder, group)].label
            for group in groups
            if hasattr(holder, group)
        ]

    def doubles(self):
        columns = ("points", "rebounds", "assists", "steals", "blocks")
        return sum(self.count[self.event.player, column] >= 10 for column in columns)

    def before(self):
        return self.script.events[self.index - 1]


# For events of these kinds, a sentence with these words is true only if the test holds.
SHOTS, THROWS = (Kind.SHOT,), (Kind.FREE_THROW,)
CLAIMS = [
    (
        SHOTS,
        r"\b[Tt]hree\b|triple[ .]|from outside|the arc|long range",
        lambda t: t.event.value >= 3,
    ),
    (SHOTS, r"\b[Ff]our\b", lambda t: t.event.value == 4),
    (SHOTS, r"Two for|two points", lambda t: t.event.value == 2),
    (SHOTS, r"corner|baseline", lambda t: t.along < 3.2 and t.across > 2.4),
    (SHOTS, r"elbow", lambda t: 3.4 < t.distance < 6.4 and t.across < 4),
    (SHOTS, r"top of the arc|[Ss]traight on", lambda t: t.across < 2.6),
    (SHOTS, r"dunk|slam|jam\b|throws it down", lambda t: t.event.shown == "dunk"),
    (SHOTS, r"hook", lambda t: t.event.shown == "hook"),
    (SHOTS, r"lay-up|lays it", lambda t: t.event.shown == "lay_up"),
    (SHOTS, r"levels it|ties it|All square|Tie game|are level", lambda t: t.lead == 0),
    (SHOTS, r"in front|takes the lead|ahead|for the lead|on top", lambda t: 0 < t.lead <= t.gain),
    (SHOTS, r"not led by more", lambda t: t.lead == t.count["best lead", t.side]),
    (SHOTS, r"first basket", lambda t: t.count[t.event.player, "made"] == 1),
    (SHOTS, r"buzzer|At the death", lambda t: t.event.clock <= 3),
    (SHOTS, r"\b(misses|miss by|no good|won't|can't (?!miss|stay))", lambda t: not t.event.made),
    (SHOTS, r"\b(scores|hits|buries|sinks|converts)\b", lambda t: t.event.made),
    (SHOTS, r"[Bb]lock|Rejected|swats", lambda t: not t.event.made and t.event.other is not None),
    ((Kind.SHOT, Kind.REBOUND), r"double-double", lambda t: t.doubles() == 2),
    ((Kind.SHOT, Kind.REBOUND), r"triple-double", lambda t: t.doubles() == 3),
    ((Kind.REBOUND,), r"[Oo]ffensive|alive|back|again", lambda t: t.side == t.before().attack),
    (THROWS, r"makes both|Two for two|sinks the pair|Both good", lambda t: t.count["hits"] == 2),
    (THROWS, r"splits|One of two", lambda t: (t.count["hits"], t.count["shots"]) == (1, 2)),
    (THROWS, r"misses|empty|No extra", lambda t: t.count["hits"] == 0),
    (THROWS, r"all three", lambda t: t.count["hits"] == 3),
    ((Kind.FOUL,), r"And one|basket counts|scores through", lambda t: points_of(t.before()) > 1),
    ((Kind.FOUL,), r"on a three|Three shots", lambda t: t.event.value == 3),
    (
        (Kind.FOUL,),
        r"one foul from",
        lambda t: t.count[t.event.player, "fouls"] == t.script.sheet.rules.fouls.foul_out - 1,
    ),
    ((Kind.TIMEOUT,), r"none left", lambda t: t.event.view.teams[t.side].timeouts == 0),
    ((Kind.ORDERS,), r"2-3", lambda t: t.orders.defence == "zone_2_3"),
    ((Kind.ORDERS,), r"3-2", lambda t: t.orders.defence == "zone_3_2"),
    ((Kind.ORDERS,), r"man-to-man", lambda t: t.orders.defence == "man"),
    ((Kind.ORDERS,), r"will double|second man", lambda t: t.orders.attention == "double"),
    ((Kind.PERIOD_END,), r"[Oo]vertime|play on", lambda t: t.late and t.lead == 0),
    ((Kind.PERIOD_END,), r"\bwin\b|beat|edge it", lambda t: t.late and t.lead > 0),
]


class FactCheck:
    def __init__(self, config):
        self.config = config
        self.faults, self.repeats, self.used = [], [], Counter()
        self.lines = self.checked = 0  # names and numbers
        groups = [group for file in config.commentary.lines.values() for group in file.values()]
        self.templates = {template for group in groups for template in (*group.say, *group.note)}
        self._index = [(t, max(SLOT.split(t)[::2], key=len)) for t in sorted(self.templates)]

    def read(self, script, lines):
        counts, patterns, heard = recount(script), self._patterns(script.sheet), {}
        for number, line in enumerate(lines):
            self.lines += 1
            event = script.events[line.index]
            if (line.period, line.clock) != (event.period, event.clock):
                self.faults.append(f"wrong time: {line}")
            parts = [(line.index, line.headline)]
            parts += [(line.detail_index, part) for part in line.detail.split(" · ") if part]
            for index, text in parts:
                truth = Truth(script, self.config, counts, index)
                if template := self._check(text, truth, patterns):
                    self.used[template] += 1
                    if abs(number - heard.get(template, -99)) <= 10:
                        self.repeats.append(text)
                    heard[template] = number

    def _check(self, text, truth, patterns):
        """The template that makes the text true."""
        if score := re.fullmatch(r"(\d+)–(\d+)", text):
            self.checked += 2
            if tuple(map(int, score.groups())) != truth.score:
                self.faults.append(f"{text} at event {truth.index}")
            return None
        for template, longest_words in self._index:
            found = longest_words in text and patterns(template).fullmatch(text)
            if found and any(truth.agrees(found.groupdict(), *who) for who in truth.people()):
                self.checked += len(found.groupdict())
                claims = [
                    c for c in CLAIMS if truth.event.kind in c[0] and re.search(c[1], template)
                ]
                if all(holds(truth) for _kinds, _words, holds in claims):
                    return template
        self.faults.append(f"{text!r} at event {truth.index} of seed {truth.script.sheet.seed}")
        return None

    def _patterns(self, sheet):
        people = [name for p in sheet.players.values() for name in (p.name, p.last_name)]
        person = "|".join(map(re.escape, people))
        team = "|".join(re.escape(team.nickname) for team in sheet.teams)
        kinds = {
            "player": person,
            "other": person,
            "marker": person,
            "others": ".+",
            "option": ".+",
        }
        kinds |= {"team": team, "opponent": team, "coach": r"[^:.!]+"}
        ordinal = "|".join([*ORDINALS, r"\d+[a-z]{2}"])

        def pattern(template):
            parts = SLOT.split(template)
            parts[::2] = map(re.escape, parts[::2])
            parts[1::2] = [
                f"(?P<{slot}>{kinds.get(slot, ordinal if slot.endswith('_th') else '[0-9]+')})"
                for slot in parts[1::2]
            ]
            return re.compile("".join(parts))

        return cache(pattern)
