"""What each side says that its heroes and units did in a battle."""

from collections.abc import Iterator
from typing import NamedTuple

from estandarte.campaign.heroes import forge
from estandarte.campaign.heroes.records import Account, Aftermath, Challenge, Dice, Fighter, Tally
from estandarte.campaign.heroes.wounds import wound_for
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import Battle, State
from estandarte.i18n import _
from estandarte.narration.campaign.heroes.terms import localised, row_name
from estandarte.narration.campaign.terms import listed


class TallyLine(NamedTuple):
    icon: str
    fighter: Fighter | None
    text: str
    remark: str = ""


def roll_text(rules: Ruleset, roll: int) -> str:
    return _("Rolled %(roll)s: %(wound)s") % {"roll": roll, "wound": localised(wound_for(rules, roll).name)}


def roll_choices(rules: Ruleset) -> list[tuple[str, str]]:
    """Each face of the wound die, as the player who rolled it would say it."""
    text = _("I rolled %(roll)s: %(wound)s")
    rolls = range(1, rules.wound_die + 1)
    return [(str(roll), text % {"roll": roll, "wound": localised(wound_for(rules, roll).name)}) for roll in rolls]


def tally_lines(state: State, general: str, account: Account) -> Iterator[TallyLine]:
    rules, company, tally = state.rules, state.companies[general], account.tally or Tally()
    if tally.feat:
        yield TallyLine("banner", company.fighters[tally.feat], _("Double feat") if account.doubled else _("Feat"))
    for deed in tally.deeds:
        text = _("Achievement: %(name)s") % {"name": row_name(rules.achievements, deed.achievement)}
        yield TallyLine("crown", company.fighters[deed.fighter], text)
    for fall in tally.fallen:
        remarks = [_("The site's dice") if fall.dice is Dice.SITE else _("Real dice")]
        remarks += [_("re-rolled")] if fall.fighter == account.rerolled else []
        yield TallyLine("die", company.fighters[fall.fighter], roll_text(rules, fall.roll), ", ".join(remarks))
    if tally.quest_point:
        yield TallyLine("compass", None, _("Quest point: %(name)s") % {"name": row_name(rules.quests, company.quest)})


def challenge_text(state: State, battle: Battle, challenge: Challenge) -> str:
    def name(general: str | None, key: str | None) -> str:
        return state.companies[general].fighters[key].name if general and key else _("the neutral champion")

    victor = name(challenge.general, challenge.victor)
    vanquished = name(forge.beaten_general(battle, challenge), challenge.vanquished)
    return _("Challenge won by %(victor)s against %(vanquished)s") % {"victor": victor, "vanquished": vanquished}


def challenge_lines(state: State, battle: Battle, aftermath: Aftermath) -> Iterator[TallyLine]:
    settled = {spoils.challenge: spoils.items for spoils in aftermath.spoils}
    for challenge in forge.claimed_challenges(state, battle):
        items = settled.get(challenge, forge.at_stake(state, battle, challenge))
        text = _("Captured: %(items)s")
        if challenge not in settled and not forge.is_accepted(state, battle, challenge):
            text = _("Claimed: %(items)s. It counts if the loser admits it or the director enters it.")
        remark = text % {"items": listed(state.items[key].name for key in items)} if items else ""
        yield TallyLine("swords", None, challenge_text(state, battle, challenge), remark)
