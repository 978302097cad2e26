"""Late results in words: their events, the director's choices on the map, and why one is refused."""

from estandarte.campaign.debts import DebtChanged
from estandarte.campaign.late_results.entering import LateResultEntered
from estandarte.campaign.late_results.heroes import LateGameCounted
from estandarte.campaign.late_results.land import BannersChange, MapChange, MapOption, SquareChange
from estandarte.campaign.late_results.scores import MissedRoundsRecounted, VictoriesRecounted
from estandarte.campaign.state import Milestone
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.voice import Voice

LateEvent = DebtChanged | LateGameCounted | LateResultEntered | MissedRoundsRecounted | VictoriesRecounted


def describe_late_event(event: LateEvent, voice: Voice) -> str:
    if isinstance(event, LateResultEntered):
        return _entered(event, voice)
    fields: dict[str, object] = {"general": voice.general(event.general)}
    match event:
        case VictoriesRecounted():
            text = _("The victories of %(general)s are counted again: %(count)s.")
            fields["count"] = event.victories
        case MissedRoundsRecounted():
            text = _("%(general)s did not miss that round. Missed in a row: %(count)s.")
            fields["count"] = event.missed
        case LateGameCounted():
            text = _("The army of %(general)s has its record of round %(round)s put right.")
            fields["round"] = event.round
        case DebtChanged():
            text = (
                _("%(general)s owes %(count)s from their next income.")
                if event.owed
                else _("%(general)s owes nothing.")
            )
            fields["count"] = event.owed
    return text % fields


def _entered(event: LateResultEntered, voice: Voice) -> str:
    battle = event.fought
    was, now = voice.result(battle, event.was), voice.result(battle, battle.result)
    text = _("The director corrects round %(round)s, %(battle)s: %(result)s. “%(reason)s”")
    result = now if now == was else f"{was} → {now}"
    return text % {"round": event.round, "battle": voice.battle(battle), "result": result, "reason": event.reason}


def describe_map_change(change: MapChange, voice: Voice) -> str:
    if isinstance(change, SquareChange):
        text = _("%(place)s goes to %(general)s.") if change.general else _("%(place)s becomes neutral.")
        return terms.capitalised(text % {"place": voice.place(change.square), "general": voice.general(change.general)})
    if isinstance(change, BannersChange):
        return " ".join(_banner_move(banner, square, voice) for banner, square in change.squares.items())
    text = _("%(general)s gains a milestone: %(milestone)s.")
    if not change.reached:
        text = _("%(general)s loses a milestone: %(milestone)s.")
    milestone = terms.milestone(Milestone.ASSAULT, voice.state.rules)
    return text % {"general": voice.general(change.general), "milestone": milestone}


def _banner_move(banner: str, square: int | None, voice: Voice) -> str:
    text = _("%(banner)s moves to %(place)s.") if square else _("%(banner)s leaves the map.")
    return terms.capitalised(text % {"banner": voice.whose_banner(banner), "place": square and voice.place(square)})


def describe_caution(option: MapOption, voice: Voice) -> str:
    """What later play this change would overrule, if any."""
    if option.untouched:
        return ""
    if isinstance(option.change, SquareChange):
        holder = voice.state.owners.get(option.change.square)
        text = _("It has changed hands since, and %(general)s holds it.") if holder else _("It is neutral now.")
        return text % {"general": voice.general(holder)}
    if isinstance(option.change, BannersChange):
        return _("There have been moves since, which this would undo.")
    return _("Leave it if a later battle would have earned it too.")


def late_refusal_texts() -> dict[str, str]:
    return {
        "round_not_closed": _("Round %(round)s has not closed here, so it has no result to correct."),
        "already_on_record": _("That is what is already on record."),
        "no_such_map_change": _("“%(name)s” is not one of the changes that this result would make to the map."),
    }
