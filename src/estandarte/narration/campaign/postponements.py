"""Postponed battles in words: what happened, what was refused, and the rule."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.postponements import (
    BattleCarriedOver,
    BattlePostponed,
    PostponementAsked,
    PostponementDropped,
)
from estandarte.campaign.ruleset import Ruleset
from estandarte.i18n import _
from estandarte.narration.campaign.voice import Voice

PostponementEvent = PostponementAsked | BattlePostponed | PostponementDropped | BattleCarriedOver


def describe_postponement(event: PostponementEvent, voice: Voice) -> str:
    if isinstance(event, BattleCarriedOver):
        text = _("%(sides)s: postponed, to be played by the close of round %(round)s.")
        return text % {"sides": voice.battle(event.battle), "round": event.battle.postponed_from + 1}
    battle = voice.state.battles.get(event.battle)
    sentences = [f"{voice.battle(battle)}." if battle else "", _step(event) % {"general": voice.general(event.general)}]
    if isinstance(event, BattlePostponed) and event.note:
        sentences.append(f"“{event.note}”")
    return " ".join(filter(None, sentences))


def _step(event: PostponementAsked | BattlePostponed | PostponementDropped) -> str:
    if isinstance(event, PostponementAsked):
        return _("%(general)s asks to postpone the battle.")
    if isinstance(event, BattlePostponed):
        if event.general:
            return _("With the agreement of %(general)s, the battle is postponed to the next round's close.")
        return _("The director postpones the battle to the next round's close.")
    if event.last_round:
        return _("This is now the last round, so the battle cannot be postponed.")
    if event.general:
        return _("%(general)s would rather not postpone the battle.")
    return _("The director cancels the postponement: the battle is due at this round's close.")


def postponement_refusal_texts() -> dict[str, str]:
    return {
        "postponed_once": _("This battle has been postponed once, and cannot be again."),
        "no_later_close": _("This is the last round, so there is no later close. The director can extend the round."),
        "postponement_stands": _("The battle is already postponed. Only the director can undo that, before the close."),
        "settled_a_round_later": _("That battle was postponed. It has the same number in round %(round)s."),
        "postponed_not_missed": _("The battle is postponed, so nobody has missed it. Report it once it is played."),
    }


def postponement_rule(rules: Ruleset) -> tuple[Rule, str, str]:
    if rules.has_challenges:
        locked = _("Until it is settled, nobody can stake or claim its place.")
    else:
        locked = _(
            "Until it is settled, its banners hold, nobody enters or charges their squares or the route of the "
            "charge, and its defender can no longer flee."
        )
    sentences = (
        _(
            "Both generals together, or the director, may postpone a battle with no report to the next round's close: "
            "once, and never in the last round. It can be played on any day until then."
        ),
        locked,
        _(
            "Its generals do not miss the round, unless they also leave an earlier postponed battle unplayed, and the "
            "next round gives them a game as usual. For a general who had no other game, it counts as the game of "
            "the round that it came from. For any other, it is one more game of the next."
        ),
    )
    return Rule.POSTPONEMENT, _("Postponing a battle"), " ".join(sentences)
