"""What each side says of a battle, as its page shows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.heroes import forge
from estandarte.campaign.heroes.records import Account, Aftermath, Challenge, Dice, Fall, Tally
from estandarte.campaign.heroes.wounds import wound_for
from estandarte.campaign.state import Battle
from estandarte.narration.campaign.heroes.terms import localised, row_name
from estandarte.narration.campaign.terms import listed
from estandarte.web.battles.after_battle import AfterBattle
from estandarte.web.battles.stories import SideStory, may_delete
from estandarte.web.battles.tally_form import challenge_text, roll_choices
from estandarte.web.heroes.cards import CompanyCard, FighterCard
from estandarte.web.league.history import Round
from estandarte.web.league.permissions import may_judge
from estandarte.web.league.store import journal
from estandarte.web.models import BattlePhoto, BattleStory


class Fact(NamedTuple):
    icon: str
    card: FighterCard | None
    text: str
    remark: str = ""


@dataclass(frozen=True)
class SideAccount:
    general: str
    is_filed: bool
    facts: list[Fact]
    rerolls: list[tuple[FighterCard, Fall]]  # those that the visitor may pay for
    story: tuple[BattleStory, bool] | None  # with whether the visitor may delete it
    photos: list[tuple[BattlePhoto, bool]]


def of_battle(past: Round, battle: Battle) -> dict[str, object]:
    """The battle page's context."""
    viewer = past.viewer
    state = journal.state_before(past.game, past.close.sequence) if past.close else viewer.state
    aftermath = state.aftermaths.get(battle.number) if battle.result.played else None
    own_form = AfterBattle(past, battle, viewer.me) if viewer.me in battle.generals and not past.close else None
    return {
        "accounts": [
            _side(past, battle, CompanyCard(viewer, general, state), aftermath) for general in battle.generals
        ],
        "challenges": list(_challenges(CompanyCard(viewer, battle.generals[0], state), battle, aftermath)),
        "after": own_form if own_form and own_form.is_needed else None,
        "roll_choices": roll_choices(state.rules),
    }


def _side(past: Round, battle: Battle, company: CompanyCard, aftermath: Aftermath | None) -> SideAccount:
    viewer, album = past.viewer, SideStory(company.seat, past.number, battle.number)
    account = aftermath.account(company.general) if aftermath else Account()
    tally, story = account.tally or Tally(), album.story
    may_reroll = not (past.close or account.rerolled) and (
        viewer.me == company.general or may_judge(viewer, battle.generals)
    )
    hurt = [fall for fall in tally.fallen if may_reroll and not wound_for(company.state.rules, fall.roll).harmless]
    return SideAccount(
        company.general,
        account.tally is not None,
        list(_facts(company, account, tally)),
        [(FighterCard(company, company.record.fighters[fall.fighter]), fall) for fall in hurt],
        (story, may_delete(viewer, story)) if story else None,
        [(photo, may_delete(viewer, photo)) for photo in album.photos],
    )


def _facts(company: CompanyCard, account: Account, tally: Tally) -> Iterator[Fact]:
    rules, cards = company.state.rules, {key: FighterCard(company, one) for key, one in company.record.fighters.items()}
    if tally.feat:
        yield Fact("banner", cards[tally.feat], _("Double feat") if account.doubled else _("Feat"))
    for deed in tally.deeds:
        text = _("Achievement: %(name)s") % {"name": row_name(rules.achievements, deed.achievement)}
        yield Fact("crown", cards[deed.fighter], text)
    for fall in tally.fallen:
        wound = localised(wound_for(rules, fall.roll).name)
        remarks = [_("The site's dice") if fall.dice is Dice.SITE else _("Real dice")]
        remarks += [_("re-rolled")] if fall.fighter == account.rerolled else []
        text = _("Rolled %(roll)s: %(wound)s") % {"roll": fall.roll, "wound": wound}
        yield Fact("die", cards[fall.fighter], text, ", ".join(remarks))
    if tally.quest_point:
        yield Fact("compass", None, _("Quest point: %(name)s") % {"name": row_name(rules.quests, company.record.quest)})


def _challenges(company: CompanyCard, battle: Battle, aftermath: Aftermath | None) -> Iterator[Fact]:
    state = company.state
    settled = {spoils.challenge: spoils.items for spoils in aftermath.spoils} if aftermath else {}

    def remark(challenge: Challenge) -> str:
        items = settled.get(challenge, forge.at_stake(state, battle, challenge))
        text = _("Captured: %(items)s")
        if challenge not in settled and not forge.is_accepted(state, battle, challenge):
            text = _("Claimed: %(items)s. It counts if the loser admits it or the director enters it.")
        return text % {"items": listed(state.items[key].name for key in items)} if items else ""

    for challenge in forge.claimed_challenges(state, battle) if aftermath else ():
        yield Fact("swords", None, challenge_text(state, battle, challenge), remark(challenge))
