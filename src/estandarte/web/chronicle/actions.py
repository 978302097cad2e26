"""What a director adds to a round: its chronicle, and narrative points."""

from django.utils.translation import gettext as _

from estandarte.campaign.renown import AwardNarrative
from estandarte.campaign.state import State
from estandarte.narration.campaign.chronicle.text import ChronicleText
from estandarte.web import outbox
from estandarte.web.chronicle.round_chronicle import RoundChronicle
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version, version_of


def publish_chronicle(
    actor: Actor, round_number: int, text: ChronicleText, language: str, version: str | None = None
) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        chronicle = RoundChronicle(locked, round_number)
        if chronicle.close is None:
            raise ActionRejected(_("That round has no chronicle, because it has not been closed here."))
        is_new = chronicle.edition is None or text != chronicle.text
        if not (is_new or chronicle.outdated):
            return
        _require_unchanged(chronicle, version)
        written = {
            "language": language,
            "headline": text.headline,
            "body": text.body(),
            "close_sequence": chronicle.close.sequence,
            "saved_at": locked.now,
        }
        locked.league.chronicles.update_or_create(round=round_number, defaults=written)
        if is_new:
            outbox.post_chronicle_later(locked.league, round_number)


def discard_chronicle(actor: Actor, round_number: int, version: str | None = None) -> None:
    """Go back to the draft."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        chronicle = RoundChronicle(locked, round_number)
        if chronicle.edition:
            _require_unchanged(chronicle, version)
            chronicle.edition.delete()


def _require_unchanged(chronicle: RoundChronicle, version: str | None) -> None:
    reason = _("The round or its chronicle changed while you were editing. Look again before you save.")
    require_version(version, chronicle.version, reason)


def narrative_version(state: State, round_number: int) -> str:
    return version_of({name: general.narrative.get(round_number, 0) for name, general in state.generals.items()})


def award_narrative_points(actor: Actor, round_number: int, points: dict[str, int], version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        require_version(version, narrative_version(locked.state, round_number))
        locked.submit(AwardNarrative(round_number, points))
