"""What each side says of its own heroes and units after a game."""

from typing import Annotated

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel, Field

from estandarte.campaign.heroes import records
from estandarte.campaign.heroes.armies import LONGEST_LIST
from estandarte.campaign.heroes.presence import may_have_fought
from estandarte.campaign.ruleset import Ruleset
from estandarte.web.api import schemas
from estandarte.web.api.access import OPEN, Number, Slug, Token, responses, viewer_for
from estandarte.web.api.fields import WHOLE, Key, Version
from estandarte.web.api.playing import BATTLE, actor_for_battle
from estandarte.web.battles import actions, side_reports, versions
from estandarte.web.battles.after_battle import AfterBattle
from estandarte.web.battles.tally_form import fall_of
from estandarte.web.league.history import RoundHistory
from estandarte.web.rejections import ActionRejected

router = Router(auth=Token(), tags=["After a battle"])
MOST = 5 * LONGEST_LIST  # of any list in a tally


class Deed(schemas.Input):
    fighter: Key
    achievement: Key


class Fall(schemas.Input):
    fighter: Key
    roll: Annotated[int, Field(ge=1, le=1000), WHOLE] | None = Field(None, description="Null has the site roll it.")

    def rolled(self, rules: Ruleset) -> records.Fall:
        return fall_of(rules, self.fighter, str(self.roll or records.Dice.SITE))


class Duel(schemas.Input):
    """A challenge between two characters. Null stands for the neutral force and its champion."""

    general: schemas.GeneralId | None = Field(description="The victor's.")
    victor: Key | None
    vanquished: Key | None


class Tally(schemas.Input):
    fought: list[Key] = Field([], max_length=MOST)
    feat: Key | None = None
    deeds: list[Deed] = Field([], max_length=MOST)
    fallen: list[Fall] = Field([], max_length=MOST)
    challenges: list[Duel] = Field([], max_length=MOST)
    quest_point: bool = False


class NewTally(Tally):
    survived: bool | None = Field(None, description="Whether your commander did. Null leaves what was reported.")
    version: Version = None

    def rolled(self, rules: Ruleset) -> records.Tally:
        return records.Tally(
            tuple(dict.fromkeys(self.fought)),
            self.feat,
            tuple(records.Deed(deed.fighter, deed.achievement) for deed in self.deeds),
            tuple(fall.rolled(rules) for fall in self.fallen),
            tuple(records.Challenge(duel.general, duel.victor, duel.vanquished) for duel in self.challenges),
            self.quest_point,
        )


class SideTally(BaseModel):
    general: str
    tally: Tally | None = Field(description="Null until it is filed.")
    rerolled: str | None = Field(description="The fighter whose wound was rolled again.")
    present: list[str] = Field(description="The heroes and units that can have fought. Empty after the close.")
    version: str | None = Field(description="Null after the close.")


@router.get(f"{BATTLE}/tallies", response=responses(list[SideTally]), **OPEN)
def tallies(request: HttpRequest, slug: Slug, round: Number, battle: Number) -> list[SideTally]:
    """Each side's feats, deeds, wounds, challenges and quest point."""
    this_round = RoundHistory(viewer := viewer_for(request, slug), round)
    fought, is_open = this_round.battle(battle), not this_round.close
    state = side_reports.state_of(this_round, fought)
    return [
        SideTally(
            general=general,
            tally=_tally(account.tally) if account.tally else None,
            rerolled=account.rerolled,
            present=[fighter.id for fighter in may_have_fought(state, fought, general)] if is_open else [],
            version=versions.of_side(viewer, fought, general) if is_open else None,
        )
        for general, account in side_reports.accounts_of(state, fought).items()
    ]


def _tally(filed: records.Tally) -> Tally:
    return Tally(
        fought=list(filed.fought),
        feat=filed.feat,
        deeds=[Deed(fighter=deed.fighter, achievement=deed.achievement) for deed in filed.deeds],
        fallen=[Fall(fighter=fall.fighter, roll=fall.roll) for fall in filed.fallen],
        challenges=[
            Duel(general=one.general, victor=one.victor, vanquished=one.vanquished) for one in filed.challenges
        ],
        quest_point=filed.quest_point,
    )


@router.put(f"{BATTLE}/tally", response=responses(list[SideTally], 400, 403))
def file_tally(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: NewTally) -> list[SideTally]:
    """Replace your side's, once the game is reported. When the result is final it can only be added to."""
    actor, viewer = actor_for_battle(request, slug, round, battle), viewer_for(request, slug)
    if not RoundHistory(viewer, round).battle(battle).result.played:
        raise ActionRejected(_("Report the game as played first."), code="not_played")
    filed = AfterBattle(tally=given.rolled(viewer.state.rules), survived=given.survived)
    actions.file_after_battle(actor, round, battle, filed, given.version)
    return tallies(request, slug, round, battle)


@router.post(f"{BATTLE}/reroll", response=responses(list[SideTally], 400, 403))
def reroll(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: Fall) -> list[SideTally]:
    """Pay to roll one fallen character's wound again."""
    actor = actor_for_battle(request, slug, round, battle)
    actions.reroll_wound(actor, round, battle, given.rolled(viewer_for(request, slug).state.rules))
    return tallies(request, slug, round, battle)
