"""The draft: the worst clubs of one league choose first among the year's young players."""

from collections import Counter
from datetime import date

from game.career.career import Career
from game.career.club import contracts, decisions, moves, prices, seasons, squads, standards
from game.career.club.needs import Needs
from game.career.club.records import Mould, Pick, Rights, Standard, Terms
from game.career.club.standards import level
from game.career.records import Chore
from game.mods.language import N_, _
from game.world.dice import Dice
from game.world.people import Player

SHORTLIST = 5
NEED = 0.3  # how much of a club's liking counts beside talent


def host(career: Career) -> str | None:
    """The league that holds it."""
    if host not in career.memo:
        plan, measured = career.config.career.draft, career.table(Standard)
        leagues = [key for key, league in career.leagues.items() if league.rules == plan.rules]
        held = [key for key in leagues if key in measured and plan.rounds]
        career.memo[host] = max(held, key=lambda key: measured[key].level, default=None)
    league: str | None = career.memo[host]
    return league


def day(career: Career) -> date | None:
    return career.date_of(*career.config.career.draft.day) if host(career) else None


def picks(career: Career) -> list[Pick]:
    """This season's, once the lottery is drawn. Earlier ones are archived under club and player."""
    return career.table(Pick).all()


def _talent(career: Career, player: Player) -> float:
    return (level(career, player) + player.potential) / 2


def prospects(career: Career) -> list[Player]:
    """Those still to be had, best first."""
    players = [career.players[rights.id] for rights in career.table(Rights).where("club", "")]
    return sorted(players, key=lambda player: -_talent(career, player))


def enter(career: Career, young: list[tuple[Player, Mould]]) -> set[str]:
    """The best of the league's own young players, and of its country's."""
    league, when = host(career), day(career)
    if league is None or when is None or when <= career.today:
        return set()
    teams = standards.members(career, league)
    countries = {club.country for club in teams}
    hopefuls = [p for p, mould in young if mould.league == league or p.nationality in countries]
    hopefuls.sort(key=lambda player: -_talent(career, player))
    plan = career.config.career.draft
    entered = hopefuls[: len(teams) * plan.rounds + plan.undrafted]
    for player in entered:
        career.table(Rights).put(Rights(player.id, "", when))
    return {player.id for player in entered}


def draw_lottery(career: Career) -> None:
    """The lottery reorders the top of the first round only."""
    if (league := host(career)) is None:
        return
    plan, dice = career.config.career.draft, career.dice("lottery")
    order = _worst_first(career, league, dice)
    odds = dict(zip(order[: len(order) // 2 + 1], plan.odds, strict=False))
    drawn: list[str] = []
    while odds and len(drawn) < plan.drawn:
        drawn.append(dice.weighted(odds))
        del odds[drawn[-1]]
    first = drawn + [club for club in order if club not in drawn]
    turns = [(n, club) for n in range(plan.rounds) for club in (order if n else first)]
    for number, (earlier, club) in enumerate(turns[: len(prospects(career))], 1):
        career.table(Pick).put(Pick(str(number), number, earlier + 1, club))
        if not earlier:
            career.write_to(
                career.human_at(club),
                N_("The draft lottery"),
                N_("You have pick number {number} in the draft on {day}."),
                "draft:",
                days={"day": career.date_of(*plan.day)},
                number=number,
            )


def _worst_first(career: Career, league: str, dice: Dice) -> list[str]:
    """By the regular season. Level clubs draw lots."""
    teams = [club.id for club in standards.members(career, league)]
    won: Counter[str] = Counter()
    played: Counter[str] = Counter()
    for club in teams:
        for game in career.games.where("home", club):
            if game.score and not game.play_off and game.away in teams:
                won[game.winner] += 1
                played.update(game.teams)
    return sorted(dice.shuffled(teams), key=lambda club: won[club] / max(played[club], 1))


def _next(career: Career) -> Pick | None:
    return next((pick for pick in career.table(Pick).values() if not pick.made), None)


def on_the_clock(career: Career) -> Pick | None:
    return _next(career) if career.today == day(career) else None


def quote(career: Career, club: str, player: str) -> Terms:
    """A first-round pick signs at once, even above the wage limit, if there is a place for him.

    Otherwise `years` is 0: he joins the club's prospects, whom only it may sign.
    """
    pick = on_the_clock(career)
    if not pick or pick.club != club:
        return Terms(refusal=_("It is not your turn to pick."))
    rights = career.table(Rights).get(player)
    if not rights or rights.club:
        return Terms(refusal=_("He is not in the draft."))
    return _terms(career, pick, career.players[player])


def _terms(career: Career, pick: Pick, player: Player) -> Terms:
    club, squad = career.clubs[pick.club], career.squad(pick.club)
    years = min(career.config.career.draft.years, contracts.longest(career, player))
    allowed = not squads.is_foreign(player, club) or squads.takes_foreigner(club, squad)
    signs = pick.round == 1 and allowed and len(squad) < squads.sizes(career, club.id)[1]
    return Terms(0, prices.asking_wage(career, player, club, years), years * signs)


def choose(career: Career, club: str, player: str) -> None:
    quote(career, club, player).agreed()
    _make(career, career.players[player])
    run(career)


def pass_pick(career: Career, club: str) -> None:
    if (pick := on_the_clock(career)) and pick.club == club:
        _make(career, None)
        run(career)


def let_assistant_pick(career: Career, club: str) -> None:
    if (pick := on_the_clock(career)) and pick.club == club:
        _make(career, _favourite(career, pick))
        run(career)


def _favourite(career: Career, pick: Pick) -> Player | None:
    needs = Needs(career, career.clubs[pick.club], career.squad(pick.club))
    shortlist = prospects(career)[:SHORTLIST]
    return max(shortlist, key=lambda p: _talent(career, p) + NEED * needs.liking(p), default=None)


def _make(career: Career, player: Player | None) -> None:
    pick = _next(career)
    assert pick
    decisions.withdraw(career, decisions.DRAFT, pick.club)
    chosen = {"player": player.id, "name": player.name} if player else {}
    career.table(Pick).change(pick.id, made=True, **chosen)
    if not player:
        return
    until = seasons.next_time(career.today, career.config.career.generations.held_until)
    if (terms := _terms(career, pick, player)).years:
        moves.sign(career, player, pick.club, terms.wage, terms.years)
        body = N_("You have drafted {name}, and he has signed.")
    else:
        career.table(Rights).put(Rights(player.id, pick.club, until))
        body = N_("You have drafted {name}. Only you may sign him until {until}.")
    human, about = career.human_at(pick.club), f"player:{player.id}"
    career.write_to(human, N_("{name} is drafted"), body, about, {}, {"until": until}, **chosen)


def run(career: Career, to_the_end: bool = False) -> None:
    """Makes the computer's picks, up to the next that is a human's."""
    while pick := _next(career):
        if not to_the_end and (human := career.decides(pick.club, Chore.DRAFT)):
            decisions.ask(career, human, decisions.DRAFT, pick.club)
            return
        _make(career, _favourite(career, pick))


def close(career: Career) -> None:
    for pick in picks(career):
        career.archive(pick, pick.club, pick.player)
        career.table(Pick).drop(pick.id)
