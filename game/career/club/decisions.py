"""What clubs stop the calendar for. `chores` deals with those that are left to the assistant."""

from game.career.career import Career
from game.career.records import Chore, Decision, Human

BID, CONTRACTS, INTAKE, DRAFT = "bid", "contracts", "intake", "draft"
CHORES = {
    BID: Chore.TRANSFERS,
    CONTRACTS: Chore.CONTRACTS,
    INTAKE: Chore.TRANSFERS,
    DRAFT: Chore.DRAFT,
}


def ask(career: Career, human: Human, kind: str, subject: str) -> None:
    career.decisions.put(Decision(f"{kind}:{subject}", human.id, CHORES[kind], kind, subject))


def withdraw(career: Career, kind: str, subject: str) -> None:
    if f"{kind}:{subject}" in career.decisions:
        career.decisions.drop(f"{kind}:{subject}")
