"""What a general reads while they make games and choose what to build."""

from estandarte.campaign.ruleset import ConstructionKind, Ruleset
from estandarte.campaign.state import ChallengeStatus, GameChallenge
from estandarte.i18n import _, ngettext
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.challenges.events import describe_challenge, describe_ending
from estandarte.narration.campaign.voice import Voice


def describe_pending(challenge: GameChallenge, voice: Voice) -> list[str]:
    """The challenge itself, any remarks, and last what it is waiting for, unless that is the listener."""
    lines, opponent = [describe_challenge(challenge, voice)], {"opponent": voice.general(challenge.opponent)}
    if challenge.report and (survivors := terms.listed(map(voice.general, challenge.report.result.survivors))):
        lines.append(_("Commanders who fought and survived: %(generals)s") % {"generals": survivors})
    if challenge.binding:
        lines.append(_("Declining it, or not answering in time, is a forfeit."))
    if challenge.opponent is None:
        return [*lines, _("Nobody has taken it yet.")]
    if challenge.accepted:
        return [*lines, _("%(opponent)s has agreed. It will be checked with the round's first challenges.") % opponent]
    if challenge.is_waiting and challenge.may_bind(voice.state.rules):
        lines.append(_("It cannot be declined until the first challenges are checked."))
    if challenge.opponent == voice.listener:
        return lines
    return [*lines, _("Waiting for %(opponent)s to answer.") % opponent]


def describe_outcome(challenge: GameChallenge, voice: Voice) -> str:
    """For whoever has just made or answered it."""
    if challenge.status is ChallengeStatus.AGREED:
        return _("The game is recorded.") if challenge.report else _("The game is on.")
    if not challenge.is_pending:
        return describe_ending(challenge, voice)
    return _("Sent.") + " " + describe_pending(challenge, voice)[-1]


def describe_site_kind(kind: ConstructionKind, rules: Ruleset) -> tuple[str, str]:
    """Its name, and what it takes and gives."""
    row = rules.constructions[kind]
    facts = [
        ngettext("%(count)s resource", "%(count)s resources", row.cost) % {"count": row.cost},
        ngettext("%(count)s round", "%(count)s rounds", row.rounds) % {"count": row.rounds},
    ]
    gains = ((row.renown, _("Renown +%(figure)s")), (row.income, _("Income +%(figure)s")))
    facts += [words % {"figure": figure} for figure, words in gains if figure]
    return terms.capitalised(terms.construction(kind, rules)), " · ".join(facts)
