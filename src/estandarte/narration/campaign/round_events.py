"""The events that a director announces for a round, in words."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.round_events import EventAnnounced, EventBegan, EventWithdrawn
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import RoundEvent
from estandarte.i18n import _
from estandarte.narration.campaign.terms import listed, sentences
from estandarte.narration.campaign.voice import Voice

EventChange = EventAnnounced | EventWithdrawn | EventBegan


def event_label(title: str) -> str:
    """For a line of a battle's points, or of a ledger."""
    return _("Event: “%(title)s”") % {"title": title}


def event_effects(event: RoundEvent, voice: Voice) -> str:
    effects = sentences(
        bool(event.points) and _("Points in each battle: %(change)s.") % {"change": _signed(event.points)},
        bool(event.income) and _("Income at the close: %(change)s.") % {"change": _signed(event.income)},
    )
    if not event.generals:
        return effects
    return sentences(effects, _("Only for %(generals)s.") % {"generals": listed(map(voice.general, event.generals))})


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def describe_event_change(change: EventChange, voice: Voice) -> str:
    event = change.round_event
    fields = {"round": event.round, "title": event.title}
    if isinstance(change, EventWithdrawn):
        return _("The event “%(title)s”, announced for round %(round)s, is withdrawn.") % fields
    opening = _("An event for round %(round)s: “%(title)s”.") % fields
    return sentences(opening, event_effects(event, voice), isinstance(change, EventAnnounced) and event.story)


def event_rule(rules: Ruleset) -> tuple[Rule, str, str]:
    text = sentences(
        _(
            "The director may announce an event for a round, for everyone or for some generals, and withdraw it "
            "until that round closes. It may change the points of the round's battles, but takes at most half of a "
            "side's. Once the round has a battle, no event with points is announced or withdrawn. "
            "A postponed battle keeps the points that it had."
        ),
        rules.has_resources
        and _("An event may also change what active generals are paid at the close, but never to less than nothing."),
    )
    return Rule.EVENTS, _("The director's events"), text


def event_refusal_texts() -> dict[str, str]:
    return {
        "event_round": _("Choose a round from %(first)s to %(last)s."),
        "event_words": _("An event needs a name of up to %(title)s characters. Its story can have %(story)s."),
        "event_size": _("An event changes points by at most %(points)s, and income by at most %(income)s."),
        "too_many_events": _("A round has at most %(limit)s events."),
        "points_are_fixed": _("Round %(round)s already has battles, so its points are fixed. Choose a later round."),
        "no_such_event": _("There is no such event."),
        "event_stands": _("That event has already taken effect, so it cannot be withdrawn."),
    }
