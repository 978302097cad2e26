"""Steps 1 and 2 of the close: what the round's results do to the scores and to the map."""

from collections.abc import Collection, Iterator

from estandarte.campaign.banners import BannerDissolved, BannerPlaced, Relocation
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.extra_games import score_extra_games
from estandarte.campaign.placement import Quartermaster
from estandarte.campaign.renown import reach_milestone
from estandarte.campaign.state import Battle, Ending, Milestone, Side, State
from estandarte.campaign.territory import conquer

RULE_OF_ENDING = {
    Ending.WON: Rule.VICTORY,
    Ending.DRAWN: Rule.DRAW,
    Ending.FLED: Rule.FLIGHT,
    Ending.FORFEITED: Rule.NOT_PLAYED,
    Ending.UNPLAYED: Rule.NOT_PLAYED,
}


class BattleSettled(Event, frozen=True, tag="battle_settled"):
    """The battle as it stood at the close."""

    battle: Battle

    def record(self, draft: Draft) -> None:
        record_meeting(draft, self.battle, draft.state.round)


def record_meeting(draft: Draft, battle: Battle, round_number: int) -> None:
    for general in battle.generals:
        if opponent := battle.opponent_of(general):
            draft.update_general(general, last_met=draft.state.generals[general].last_met | {opponent: round_number})
        else:
            draft.update_general(general, last_raid=round_number)


class VictoryScored(Event, frozen=True, tag="victory_scored"):
    general: str
    opponent: str | None
    walkover: bool
    discounted: str | None  # why it earns no Renown: inactive, repeat_walkover or second_victory
    main_defeated: bool

    def record(self, draft: Draft) -> None:
        general = draft.state.generals[self.general]
        new_walkover = self.walkover and self.discounted in (None, "second_victory")
        draft.update_general(
            self.general,
            victories=general.victories + (self.discounted is None),
            mains_defeated=general.mains_defeated + self.main_defeated,
            walkovers_from=general.walkovers_from + (self.opponent,) * new_walkover,
        )


def settle_battles(draft: Draft) -> None:
    score_battles(draft)
    on_map = [battle for battle in draft.state.battles_to_settle() if battle.on_map]
    _take_ground(draft, on_map)
    _retreat(draft, on_map)


def score_battles(draft: Draft, owed: Collection[str] = ()) -> None:
    """The `owed` have this round's victory kept for a postponed battle."""
    scored = {(general, draft.state.round) for general in owed}
    for battle in draft.state.battles_to_settle():
        rule = Rule.STAKES if draft.state.rules.has_challenges else RULE_OF_ENDING[battle.result.ending]
        draft.emit(BattleSettled(battle, rule=rule))
        if winner := battle.result.winner:
            turn = winner, battle.round_for(winner, draft.state.round)
            victory = _victory(draft.state, battle, winner, turn in scored)
            draft.emit(victory)
            if victory.discounted is None:
                scored.add(turn)
    score_extra_games(draft, {general for general, number in scored if number == draft.state.round})


def _victory(state: State, battle: Battle, winner: str, has_scored: bool) -> VictoryScored:
    general, opponent, walkover = state.generals[winner], battle.opponent_of(winner), not battle.result.played
    if not general.active:
        return VictoryScored(winner, opponent, walkover, "inactive", False, rule=Rule.INACTIVITY)
    discounted = "second_victory" if has_scored else None
    if walkover and opponent in general.walkovers_from:
        discounted = "repeat_walkover"
    beaten = state.banners.get(battle.side_of(opponent).banner or "") if opponent else None
    main_defeated = not walkover and beaten is not None and state.is_main(beaten)
    return VictoryScored(winner, opponent, walkover, discounted, main_defeated, rule=Rule.SCORING)


def _take_ground(draft: Draft, battles: list[Battle]) -> None:
    state = draft.state
    claimed = {side.route[-1] for battle in state.battles.values() for side in battle.sides if side.route}
    # A postponed charge's route may have been taken by the winner of another battle.
    claimed |= {banner.square for banner in state.banners.values()} | set(
        filter(state.garrison_at, state.constructions)
    )
    won = [(battle, battle.side_of(battle.result.winner)) for battle in battles if battle.result.winner]
    ground = []
    for battle, winner in won:  # every claim is judged on the map as it was before the first conquest
        spared = battle.opponent_of(winner.general) if battle.result.ending is Ending.FORFEITED else ""
        crossed = [
            square
            for square in winner.route[:-1]
            if square not in claimed
            and (owner := state.owners.get(square)) != spared
            and not state.are_teammates(winner.general, owner)
        ]
        claimed.update(crossed)
        ground.append(crossed)

    for (battle, winner), crossed in zip(won, ground, strict=True):
        rule = RULE_OF_ENDING[battle.result.ending]
        assert winner.square is not None  # the battle is on the map
        prize = winner.route[-1] if winner.route else winner.square
        conquer(draft, winner.general, [*crossed, prize], rule)
        if winner.route and winner.banner:
            draft.emit(BannerPlaced(winner.banner, winner.square, prize, Relocation.ADVANCE, rule=rule))
            if battle.sides[1].garrison:
                reach_milestone(draft, winner.general, Milestone.ASSAULT)


def _retreat(draft: Draft, battles: list[Battle]) -> None:
    state = draft.state
    retreating: dict[str, Rule] = {}
    for battle in battles:
        ending = battle.result.ending
        for banner in (state.banners[name] for name in _beaten_banners(battle)):
            if ending is Ending.FLED and not state.is_main(banner):
                draft.emit(BannerDissolved(banner.id, banner.square, rule=Rule.FLIGHT))
            else:
                retreating[banner.id] = RULE_OF_ENDING[ending]
    lifted = [banner for banner in state.banners_by_initiative() if banner.id in retreating]
    quartermaster = Quartermaster(state, lifted)
    for banner in lifted:
        anchor, square = quartermaster.anchor(banner.general, banner.square), quartermaster.put_back(banner)
        rule = retreating[banner.id]
        draft.emit(BannerPlaced(banner.id, banner.square, square, Relocation.RETREAT, anchor, rule=rule))


def _beaten_banners(battle: Battle) -> Iterator[str]:
    losers: list[Side] = [side for side in battle.sides if side.general != battle.result.winner]
    if battle.result.ending is not Ending.DRAWN:
        yield from (banner for side in losers for banner in (side.banner, side.support) if banner)
