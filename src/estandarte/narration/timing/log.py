"""An encounter's events as a log that people can read."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

import msgspec

from estandarte.i18n import _, ngettext
from estandarte.narration.timing import words
from estandarte.narration.timing.questions import order_option_name, phase_name, purpose_name
from estandarte.narration.timing.rulings import Ruling, ruling_for
from estandarte.timing.crews import FAST, SLOW
from estandarte.timing.encounter import Event, View
from estandarte.timing.encounter import events as facts
from estandarte.timing.encounter.turn import LEAD_TO_GO_ON
from estandarte.timing.order import Rule

Weight = Literal["phase", "heading", "plain", "alert"]


class LogLine(NamedTuple):
    text: str
    weight: Weight = "plain"
    rulings: tuple[Ruling, ...] = ()


_WEIGHTS: dict[type, Weight] = {
    facts.PhaseBegan: "phase",
    facts.Ended: "phase",
    facts.ActivationBegan: "heading",
    facts.ActionDeclared: "heading",
    facts.Killed: "alert",
    facts.ChainStopped: "alert",
}


def log_lines(view: View, events: Iterable[Event] | None = None) -> list[LogLine]:
    """The view's log, or that part of it."""
    return [
        LogLine(
            _SENTENCES[type(event)](event) % _values(view, event), _WEIGHTS.get(type(event), "plain"), _why(view, event)
        )
        for event in (view.log if events is None else events)
    ]


def _values(view: View, event: Event) -> dict[str, object]:
    """An event's fields, with seats and codes turned into names."""
    values: dict[str, Any] = msgspec.structs.asdict(event)
    wordings: dict[str, Callable[[Any], str]] = {
        **dict.fromkeys(("seat", "first", "winner"), lambda seat: view.players[seat].name),
        "card": words.card_name,
        "cards": words.card_names,
        "suit": words.suit_name,
        "models": words.listed,
        "action": words.action_name,
        "condition": words.condition_name,
        "origin": words.kind_name,
        "choice": order_option_name,
        "purpose": purpose_name,
        "phase": phase_name,
    }
    values |= {key: word(values[key]) for key, word in wordings.items() if values.get(key) is not None}
    if isinstance(event, facts.EffectResolved) and event.origin == "condition":
        values["name"] = words.condition_name(event.name)
    if isinstance(event, facts.LastTurnChecked):
        values["needed"] = event.turn + LEAD_TO_GO_ON + 1
    return values


def _why(view: View, event: Event) -> tuple[Ruling, ...]:
    match event:
        case facts.EffectResolved(rule=rule, timing=timing):
            return ruling_for(rule, timing, view.reading)
        case facts.Removed() | facts.EffectLost():
            return ruling_for(Rule.REMOVAL, reading=view.reading)
        case facts.AreaNamed(models, rule) if models:
            return ruling_for(rule)
        case facts.ConditionSet(_model, FAST.name | SLOW.name, value) if value:
            return (
                Ruling("unconfirmed", _("Fast adds one AP, and Slow takes one.")),
                Ruling("background", _("It lasts to the end of the model’s next activation.")),
            )
        case facts.DuelSettled(total=total, rival_total=rival_total, won=True) if total == rival_total:
            return (Ruling("unconfirmed", _("The attacker wins a tie.")),)
        case facts.Flipped(purpose="damage"):
            return (Ruling("background", _("A margin of 0 gives two minuses; 1 to 5, one; 11 or more, a plus.")),)
        case facts.LastTurnChecked():
            return (Ruling("source", _("From turn 5, play goes on if the card beats the turn’s number by over 4.")),)
        case facts.ChainStopped():
            return (Ruling("house", _("A chain of effects has a limit, so that a loop cannot hold up the game.")),)
    return ()


def _drew(event: facts.Drew) -> str:
    if event.cards:
        return _("%(seat)s draws: %(cards)s.")
    return ngettext("%(seat)s draws %(count)s card.", "%(seat)s draws %(count)s cards.", event.count)


def _stone(event: facts.StoneSpent) -> str:
    return {
        "draw": _("%(seat)s spends a soulstone to draw."),
        "reflip": _("%(seat)s spends a soulstone to flip again."),
        "plus": _("%(seat)s spends a soulstone on a plus."),
        "suit": _("%(seat)s spends a soulstone on %(suit)s."),
        "prevention": _("%(seat)s spends a soulstone to prevent damage."),
    }[event.on]


def _duel(event: facts.DuelSettled) -> str:
    if event.lacks_suits:
        return _("%(model)s fails the duel: a total of %(total)s, but without the required suits.")
    if event.target is not None and event.total < event.target:
        return _("%(model)s fails the duel: %(total)s, and it needed %(target)s.")
    if event.rival is None:
        return _("%(model)s passes the duel: %(total)s, and it needed %(target)s.")
    if event.won:
        return _("%(model)s wins the duel against %(rival)s, %(total)s to %(rival_total)s.")
    return _("%(model)s loses the duel against %(rival)s, %(total)s to %(rival_total)s.")


def _damaged(event: facts.Damaged) -> str:
    parts = [_("%(model)s suffers %(amount)s damage and is left at %(wounds)s.")]
    if event.armor:
        parts.append(_("Armour stopped %(armor)s."))
    if event.prevented:
        parts.append(_("The soulstone stopped %(prevented)s."))
    return " ".join(parts)


def _ended(event: facts.Ended) -> str:
    if event.conceded:
        return _("%(winner)s wins: the other player conceded.")
    return _("The encounter ends in a draw.") if event.winner is None else _("%(winner)s wins the encounter.")


_SENTENCES: dict[type, Callable[[Any], str]] = {
    facts.PhaseBegan: lambda event: _("Turn %(turn)s · %(phase)s"),
    facts.Shuffled: lambda event: (
        _("%(seat)s runs out of cards and shuffles the discards.")
        if event.ran_out
        else _("%(seat)s shuffles the deck.")
    ),
    facts.Drew: _drew,
    facts.Discarded: lambda event: _("%(seat)s discards: %(cards)s."),
    facts.Flipped: lambda event: _("%(seat)s flips for %(purpose)s: %(cards)s."),
    facts.Kept: lambda event: _("%(seat)s keeps the %(card)s."),
    facts.Cheated: lambda event: _("%(seat)s cheats fate with the %(card)s."),
    facts.StoneSpent: _stone,
    facts.InitiativeTied: lambda event: _("A tie: both flip again."),
    facts.FirstPlayerChosen: lambda event: _("%(seat)s wins the initiative, and %(first)s is Player 1."),
    facts.ActivationBegan: lambda event: _("%(model)s activates."),
    facts.PointsSet: lambda event: _("%(model)s has %(points)s AP."),
    facts.ActionDeclared: lambda event: (
        _("%(model)s: %(action)s on %(target)s (%(cost)s AP).")
        if event.target
        else _("%(model)s: %(action)s (%(cost)s AP).")
    ),
    facts.ActivationEnded: lambda event: _("%(model)s ends its activation."),
    facts.TriggerDeclared: lambda event: _("%(model)s declares %(name)s."),
    facts.DuelSettled: _duel,
    facts.EffectResolved: lambda event: _("%(model)s resolves %(name)s (%(origin)s)."),
    facts.EffectLost: lambda event: _("%(name)s does nothing: %(model)s has left the table."),
    facts.OrderChosen: lambda event: _("%(seat)s chooses what goes next: %(choice)s."),
    facts.AreaNamed: lambda event: _("It reaches: %(models)s.") if event.models else _("It reaches nobody else."),
    facts.Damaged: _damaged,
    facts.Healed: lambda event: _("%(model)s heals %(amount)s and is at %(wounds)s."),
    facts.WoundsSet: lambda event: _("%(model)s now has these wounds left: %(wounds)s."),
    facts.Killed: lambda event: _("%(model)s is killed."),
    facts.Removed: lambda event: _("%(model)s leaves the table."),
    facts.ConditionSet: lambda event: (
        _("%(model)s has %(condition)s %(value)s.") if event.value else _("%(model)s no longer has %(condition)s.")
    ),
    facts.Reminded: lambda event: _("Reminder for %(model)s: %(text)s"),
    facts.ChainStopped: lambda event: _(
        "This chain seems endless, so it stops after %(limit)s effects, before %(name)s of %(model)s. "
        "Settle the rest by hand."
    ),
    facts.ChangedByHand: lambda event: _("%(seat)s makes a change by hand."),
    facts.CountersSet: lambda event: _("%(seat)s now has soulstones: %(stones)s; victory points: %(points)s."),
    facts.Scored: lambda event: ngettext(
        "%(seat)s scores %(points)s victory point.", "%(seat)s scores %(points)s victory points.", event.points
    ),
    facts.LastTurnChecked: lambda event: (
        _("It took %(needed)s or more, so there is another turn.")
        if event.goes_on
        else _("It took %(needed)s or more, so that was the last turn.")
    ),
    facts.Ended: _ended,
}
