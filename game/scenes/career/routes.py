"""The page that each link leads to, and the sections of the menu."""

from dataclasses import dataclass
from functools import partial

from game.career import inbox
from game.career.club import draft, offers
from game.mods.language import _, pgettext
from game.render.ui import Action
from game.scenes.career.assistant import AssistantPage
from game.scenes.career.board import BoardPage
from game.scenes.career.calendar import CalendarPage
from game.scenes.career.competition import CompetitionPage
from game.scenes.career.home import HomePage
from game.scenes.career.inbox import InboxPage
from game.scenes.career.managers import ManagerPage, RankingPage
from game.scenes.career.market import MarketPage
from game.scenes.career.match import open_plan
from game.scenes.career.money import MoneyPage
from game.scenes.career.nation import NationPage
from game.scenes.career.offers import OffersPage
from game.scenes.career.office import Office, Routes
from game.scenes.career.player import PlayerPage
from game.scenes.career.preview import PreviewPage
from game.scenes.career.result import ResultPage
from game.scenes.career.review import ReviewPage
from game.scenes.career.squad import SquadPage
from game.scenes.career.team import TeamPage
from game.scenes.career.training import TrainingPage
from game.scenes.career.turns import TurnsPage
from game.scenes.career.youth import AcademyPage, DraftPage

ROUTES: Routes = {
    "home": HomePage,
    "inbox": InboxPage,
    "squad": SquadPage,
    "contracts": lambda office, _subject: SquadPage(office, "contracts"),
    "training": TrainingPage,
    "market": MarketPage,
    "offers": OffersPage,
    "academy": AcademyPage,
    "draft": DraftPage,
    "money": MoneyPage,
    "call_ups": NationPage,
    "calendar": CalendarPage,
    "competition": CompetitionPage,
    "board": BoardPage,
    "jobs": BoardPage,
    "ranking": RankingPage,
    "assistant": AssistantPage,
    "turns": TurnsPage,
    "player": PlayerPage,
    "team": TeamPage,
    "manager": ManagerPage,
    "preview": PreviewPage,
    "result": ResultPage,
    "review": ReviewPage,
}
BELONGS_TO = {"contracts": "squad", "jobs": "board"}  # a section, for the menu to mark


@dataclass(frozen=True)
class Section:
    name: str
    label: str
    key: str
    count: int = 0  # of things in it that are new
    press: Action | None = None  # for a screen that is no page


def sections(office: Office) -> list[list[Section]]:
    """In groups. Those that mean nothing to this manager are left out."""
    career, club = office.career, office.club
    unread = sum(not letter.read for letter in inbox.letters(career, office.human))
    teams = []
    if club:
        drafts = draft.host(career) == club.league
        teams += [
            Section("squad", _("Squad"), "s"),
            Section("plan", _("Match plan"), "p", press=partial(open_plan, office, club.id)),
            Section("training", _("Training"), "t"),
            Section("market", _("Market"), "m"),
            Section("offers", _("Offers"), "o", len(offers.received(career, club.id))),
            Section("academy", _("Academy"), "a"),
            *([Section("draft", pgettext("of players", "Draft"), "d")] if drafts else []),
            Section("money", _("Finances"), "f"),
        ]
    if office.nation:
        teams.append(Section("call_ups", _("National team"), "n"))
    groups = [
        [
            Section("home", pgettext("page", "Overview"), "h"),
            Section("inbox", _("Inbox"), "i", unread),
        ],
        teams,
        [
            Section("calendar", _("Calendar"), "k"),
            Section("competition", _("Competitions"), "l"),
            Section("ranking", _("World ranking"), "r"),
        ],
        [
            Section("board", _("Board and jobs"), "b"),
            Section("assistant", _("Assistant"), "x"),
            Section("turns", _("Human managers"), "u"),
        ],
    ]
    return [group for group in groups if group]
