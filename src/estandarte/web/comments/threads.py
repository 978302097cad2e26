"""The only reader of comments."""

from dataclasses import dataclass

from django.db.models import QuerySet

from estandarte.campaign.state import Battle
from estandarte.web.battles.postponing import present_round
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.permissions import is_fellow_member
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattleComment, League, Seat
from estandarte.web.models.stories import PLAYOFF_ROUND
from estandarte.web.playoff.games import PlayoffGame

LONGEST_COMMENT = 500
LONGEST_THREAD = 200


@dataclass(frozen=True)
class Thread:
    """One battle's comments, as one person finds them."""

    viewer: LeagueViewer
    round: int  # `PLAYOFF_ROUND` for a play-off game
    battle: Battle

    @classmethod
    def at(cls, viewer: LeagueViewer, round_number: int, number: int) -> "Thread":
        """A postponed battle answers at either address."""
        if round_number == PLAYOFF_ROUND:
            return cls(viewer, round_number, PlayoffGame(viewer, number).battle)
        round_number = present_round(viewer.league, round_number, number)
        return cls(viewer, round_number, RoundHistory(viewer, round_number).battle(number))

    @property
    def key(self) -> dict[str, object]:
        first_round, generals = self.battle.postponed_from or self.round, " ".join(sorted(self.battle.generals))
        return {"round": first_round, "battle": self.battle.number, "generals": generals}

    @property
    def is_open(self) -> bool:
        return is_fellow_member(self.viewer)

    @property
    def comments(self) -> QuerySet[BattleComment]:
        found = self.viewer.league.comments.filter(**self.key).select_related("seat", "author")
        return found if self.is_open else found.none()

    @property
    def url(self) -> str:
        return address(self.viewer.league, self.round, self.battle.number)


def address(league: League, round_number: int, number: int) -> str:
    page = ("playoff_game", number) if round_number == PLAYOFF_ROUND else ("battle", round_number, number)
    return league.url(*page) + "#comments"


def signing_seat(comment: BattleComment) -> Seat | None:
    """None for a director who does not play, and once the seat has passed to someone else."""
    seat = comment.seat
    return seat if seat and comment.author_id in (None, seat.user_id) else None


def signature(comment: BattleComment) -> str:
    """Empty for one that came in an archive, from a director who did not play."""
    signer = signing_seat(comment) or comment.author
    return signer.name if signer else ""


def is_own(viewer: LeagueViewer, comment: BattleComment) -> bool:
    """One from an archive has no author, and belongs to whoever has reclaimed its seat."""
    if comment.author_id:
        return viewer.user is not None and comment.author_id == viewer.user.pk
    return viewer.seat is not None and comment.seat_id == viewer.seat.pk
