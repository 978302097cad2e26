"""An encounter's events as a log that people can read."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

import msgspec

from estandarte.i18n import _, ngettext
from estandarte.narration.timing import terms
from estandarte.narration.timing.questions import order_option_name, phase_name, purpose_name
from estandarte.narration.timing.rulings import Ruling, rulings_for
from estandarte.timing.crews import FAST, SLOW
from estandarte.timing.encounter import Event, View
from estandarte.timing.encounter import events as event_types
from estandarte.timing.encounter.turn import LEAD_TO_GO_ON
from estandarte.timing.order import Rule

LineStyle = Literal["phase", "heading", "plain", "alert"]


class LogLine(NamedTuple):
    text: str
    style: LineStyle = "plain"
    rulings: tuple[Ruling, ...] = ()


_STYLES: dict[type, LineStyle] = {
    event_types.PhaseBegan: "phase",
    event_types.Ended: "phase",
    event_types.ActivationBegan: "heading",
    event_types.ActionDeclared: "heading",
    event_types.Killed: "alert",
    event_types.ChainStopped: "alert",
}


def log_lines(view: View, events: Iterable[Event] | None = None) -> list[LogLine]:
    """The view's log, or that part of it."""
    return [
        LogLine(
            _SENTENCES[type(event)](event) % _values(view, event),
            _STYLES.get(type(event), "plain"),
            _event_rulings(view, event),
        )
        for event in (view.log if events is None else events)
    ]


def _values(view: View, event: Event) -> dict[str, object]:
    """An event's fields, with seats and codes turned into names."""
    values: dict[str, Any] = msgspec.structs.asdict(event)
    namers: dict[str, Callable[[Any], str]] = {
        **dict.fromkeys(("seat", "first", "winner"), lambda seat: view.players[seat].name),
        "card": terms.card_name,
        "cards": terms.card_names,
        "suit": terms.suit_name,
        "models": terms.comma_separated,
        "action": terms.action_name,
        "condition": terms.condition_name,
        "origin": terms.kind_name,
        "choice": order_option_name,
        "purpose": purpose_name,
        "phase": phase_name,
    }
    values |= {key: name_of(values[key]) for key, name_of in namers.items() if values.get(key) is not None}
    if isinstance(event, event_types.EffectResolved) and event.origin == "condition":
        values["name"] = terms.condition_name(event.name)
    if isinstance(event, event_types.LastTurnChecked):
        values["needed"] = event.turn + LEAD_TO_GO_ON + 1
    return values


def _event_rulings(view: View, event: Event) -> tuple[Ruling, ...]:
    match event:
        case event_types.EffectResolved(rule=rule, timing=timing):
            return rulings_for(rule, timing, view.reading)
        case event_types.Removed() | event_types.EffectLost():
            return rulings_for(Rule.REMOVAL, reading=view.reading)
        case event_types.AreaNamed(models, rule) if models:
            return rulings_for(rule)
        case event_types.ConditionSet(_model, FAST.name | SLOW.name, value) if value:
            return (
                Ruling("unconfirmed", _("Fast adds one AP, and Slow takes one.")),
                Ruling("background", _("It lasts to the end of the model’s next activation.")),
            )
        case event_types.DuelSettled(total=total, rival_total=rival_total, won=True) if total == rival_total:
            return (Ruling("unconfirmed", _("The attacker wins a tie.")),)
        case event_types.Flipped(purpose="damage"):
            return (Ruling("background", _("A margin of 0 gives two minuses; 1 to 5, one; 11 or more, a plus.")),)
        case event_types.Damaged(model, reduced=reduced) if reduced and view.figures[model].profile.armor:
            return (Ruling("house", _("Armour comes off before other reductions, the best order for the defender.")),)
        case event_types.LastTurnChecked():
            return (Ruling("source", _("From turn 5, play goes on if the card beats the turn’s number by over 4.")),)
        case event_types.ChainStopped():
            return (Ruling("house", _("A chain of effects has a limit, so that a loop cannot hold up the game.")),)
    return ()


def _drew(event: event_types.Drew) -> str:
    if event.cards:
        return _("%(seat)s draws: %(cards)s.")
    return ngettext("%(seat)s draws %(count)s card.", "%(seat)s draws %(count)s cards.", event.count)


def _stone(event: event_types.StoneSpent) -> str:
    return {
        "draw": _("%(seat)s spends a soulstone to draw."),
        "reflip": _("%(seat)s spends a soulstone to flip again."),
        "plus": _("%(seat)s spends a soulstone on a plus."),
        "suit": _("%(seat)s spends a soulstone on %(suit)s."),
        "prevention": _("%(seat)s spends a soulstone to prevent damage."),
    }[event.on]


def _duel(event: event_types.DuelSettled) -> str:
    if event.lacks_suits:
        return _("%(model)s fails the duel: a total of %(total)s, but without the required suits.")
    if event.target is not None and event.total < event.target:
        return _("%(model)s fails the duel: %(total)s, and it needed %(target)s.")
    if event.rival is None:
        return _("%(model)s passes the duel: %(total)s, and it needed %(target)s.")
    if event.won:
        return _("%(model)s wins the duel against %(rival)s, %(total)s to %(rival_total)s.")
    return _("%(model)s loses the duel against %(rival)s, %(total)s to %(rival_total)s.")


def _damaged(event: event_types.Damaged) -> str:
    parts = [_("%(model)s suffers %(amount)s damage and is left at %(wounds)s.")]
    if event.armor:
        parts.append(_("Armour stopped %(armor)s."))
    if event.reduced:
        parts.append(_("Reductions stopped %(reduced)s."))
    if event.prevented:
        parts.append(_("The soulstone stopped %(prevented)s."))
    return " ".join(parts)


def _ended(event: event_types.Ended) -> str:
    if event.conceded:
        return _("%(winner)s wins: the other player conceded.")
    return _("The encounter ends in a draw.") if event.winner is None else _("%(winner)s wins the encounter.")


_SENTENCES: dict[type, Callable[[Any], str]] = {
    event_types.PhaseBegan: lambda event: _("Turn %(turn)s · %(phase)s"),
    event_types.Shuffled: lambda event: (
        _("%(seat)s runs out of cards and shuffles the discards.")
        if event.ran_out
        else _("%(seat)s shuffles the deck.")
    ),
    event_types.Drew: _drew,
    event_types.Discarded: lambda event: _("%(seat)s discards: %(cards)s."),
    event_types.Flipped: lambda event: _("%(seat)s flips for %(purpose)s: %(cards)s."),
    event_types.Kept: lambda event: _("%(seat)s keeps the %(card)s."),
    event_types.Cheated: lambda event: _("%(seat)s cheats fate with the %(card)s."),
    event_types.StoneSpent: _stone,
    event_types.InitiativeTied: lambda event: _("A tie: both flip again."),
    event_types.FirstPlayerChosen: lambda event: _("%(seat)s wins the initiative, and %(first)s is Player 1."),
    event_types.ActivationBegan: lambda event: _("%(model)s activates."),
    event_types.PointsSet: lambda event: _("%(model)s has %(points)s AP."),
    event_types.ActionDeclared: lambda event: (
        _("%(model)s: %(action)s on %(target)s (%(cost)s AP).")
        if event.target
        else _("%(model)s: %(action)s (%(cost)s AP).")
    ),
    event_types.ActivationEnded: lambda event: _("%(model)s ends its activation."),
    event_types.TriggerDeclared: lambda event: _("%(model)s declares %(name)s."),
    event_types.DuelSettled: _duel,
    event_types.EffectResolved: lambda event: _("%(model)s resolves %(name)s (%(origin)s)."),
    event_types.EffectLost: lambda event: _("%(name)s does nothing: %(model)s has left the table."),
    event_types.OrderChosen: lambda event: _("%(seat)s chooses what goes next: %(choice)s."),
    event_types.AreaNamed: lambda event: _("It reaches: %(models)s.") if event.models else _("It reaches nobody else."),
    event_types.Damaged: _damaged,
    event_types.Healed: lambda event: _("%(model)s heals %(amount)s and is at %(wounds)s."),
    event_types.WoundsSet: lambda event: _("%(model)s now has these wounds left: %(wounds)s."),
    event_types.Killed: lambda event: _("%(model)s is killed."),
    event_types.Removed: lambda event: _("%(model)s leaves the table."),
    event_types.ConditionSet: lambda event: (
        _("%(model)s has %(condition)s %(value)s.") if event.value else _("%(model)s no longer has %(condition)s.")
    ),
    event_types.Reminded: lambda event: _("Reminder for %(model)s: %(text)s"),
    event_types.ChainStopped: lambda event: _(
        "This chain seems endless, so it stops after %(limit)s effects, before %(name)s of %(model)s. "
        "Settle the rest by hand."
    ),
    event_types.ChangedByHand: lambda event: _("%(seat)s makes a change by hand."),
    event_types.CountersSet: lambda event: _("%(seat)s now has soulstones: %(stones)s; victory points: %(points)s."),
    event_types.Scored: lambda event: ngettext(
        "%(seat)s scores %(points)s victory point.", "%(seat)s scores %(points)s victory points.", event.points
    ),
    event_types.LastTurnChecked: lambda event: (
        _("It took %(needed)s or more, so there is another turn.")
        if event.goes_on
        else _("It took %(needed)s or more, so that was the last turn.")
    ),
    event_types.Ended: _ended,
}
