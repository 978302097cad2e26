"""Bringing heroes and units into line with a battle's report.

`apply` emits only the difference between what the report now says and what was applied before. So one function serves a
confirmation, a side filled in late, a re-roll, a ruling that overturns it all, and the close.
"""

from msgspec.structs import replace

from estandarte.campaign.amendments import rules_in
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.heroes import forge, quests, rewards, wounds
from estandarte.campaign.heroes.armies import fielded
from estandarte.campaign.heroes.changes import update_account, update_company
from estandarte.campaign.heroes.records import Mark, Tally
from estandarte.campaign.playoff import race_is_won
from estandarte.campaign.state import Battle, State
from estandarte.campaign.treasury import Booked, Entry


class GameCounted(Event, frozen=True, tag="game_counted"):
    """Who fought in a game, and so spent the rewards and wounds that they brought to it."""

    general: str
    battle: int
    fighters: tuple[str, ...]
    counted: bool  # false when the game is struck from the record
    doubled: bool

    def record(self, draft: Draft) -> None:
        company, aftermath = draft.state.companies[self.general], draft.state.aftermaths[self.battle]
        changed = {
            key: replace(fighter, games=tuple(sorted({*fighter.games} ^ {aftermath.game})))
            for key, fighter in company.fighters.items()
            if (key in self.fighters) != (aftermath.game in fighter.games)
        }
        double_games = company.double_games + aftermath.account(self.general).doubled - self.doubled
        update_company(draft, self.general, fighters=company.fighters | changed, double_games=double_games)
        update_account(draft, self.battle, self.general, counted=self.counted, doubled=self.doubled)


def apply(draft: Draft, number: int, *, closing: bool = False) -> None:
    battle = draft.state.battles[number]
    if number in draft.state.aftermaths and battle.report and (closing or battle.report.final):
        for general in battle.generals:
            _apply_side(draft, battle, general)
        forge.settle_challenges(draft, battle, counts=battle.result.played)


def strike(draft: Draft, number: int) -> None:
    """Undo all that a battle's report has done, as if there had been none."""
    if number in draft.state.aftermaths:
        battle = replace(draft.state.battles[number], report=None)
        for general in battle.generals:
            _apply_side(draft, battle, general)
            _refund_idle_reroll(draft, battle, general)
        forge.settle_challenges(draft, battle, counts=False)


def close_round(draft: Draft) -> None:
    state = draft.state
    apply_unanswered(draft)
    refund_idle_rerolls(draft)
    if state.rules.has_quests:
        quests.settle_quests(draft)
    if state.round >= rules_in(state, state.round + 1).rounds or race_is_won(state):
        rewards.settle_permanents(draft)


def apply_unanswered(draft: Draft) -> None:
    for battle in _games_in_order(draft.state):
        if battle.report and not battle.report.final:
            apply(draft, battle.number, closing=True)


def refund_idle_rerolls(draft: Draft) -> None:
    for battle in _games_in_order(draft.state):
        for general in battle.generals:
            _refund_idle_reroll(draft, battle, general)


def _games_in_order(state: State) -> list[Battle]:
    return [state.battles[number] for number in sorted(state.aftermaths, key=lambda each: state.aftermaths[each].game)]


def _refund_idle_reroll(draft: Draft, battle: Battle, general: str) -> None:
    aftermath = draft.state.aftermaths[battle.number]
    account = aftermath.account(general)
    fell = battle.result.played and any(fall.fighter == account.rerolled for fall in aftermath.tally(general).fallen)
    if account.reroll_paid and not fell:
        draft.emit(Booked(general, account.reroll_paid, Entry.REROLL, rule=Rule.TALLIES))


def _apply_side(draft: Draft, battle: Battle, general: str) -> None:
    aftermath, company = draft.state.aftermaths[battle.number], draft.state.companies[general]
    account, played = aftermath.account(general), battle.result.played
    present = tuple(fighter.id for fighter in company.in_order() if aftermath.game in fighter.games)
    if not played:
        tally = Tally()
    elif account.tally:
        tally = account.tally
    else:
        tally = Tally(present if account.counted else tuple(one.id for one in fielded(draft.state, battle, general)))

    if account.feat and account.feat != tally.feat:
        rewards.strike_feats(draft, battle.number, general, account.feat, 1 + account.doubled)
    doubled = played and (account.doubled if account.counted else company.double_games > 0)
    if set(tally.fought) != set(present) or doubled != account.doubled:
        rule = Rule.ACHIEVEMENTS if draft.state.rules.has_heroes else Rule.TALLIES
        draft.emit(GameCounted(general, battle.number, tally.fought, played, doubled, rule=rule))
    if tally.feat and tally.feat != account.feat:
        name = company.fighters[tally.feat].name
        draft.emit(rewards.FeatGiven(general, tally.feat, name, battle.number, 1 + doubled, rule=Rule.FEATS))
    rolls = {fall.fighter: fall.roll for fall in tally.fallen}
    for fighter in dict.fromkeys((*tally.fought, *present)):
        _settle_deeds(draft, battle.number, general, fighter, tally)
        if fighter in rolls or company.fighters[fighter].wounds:
            wounds.settle_wound(draft, battle.number, general, fighter, rolls.get(fighter))
    if tally.quest_point != account.scored:
        points, rule = (1, Rule.QUEST_POINTS) if tally.quest_point else (-1, Rule.TALLIES)
        draft.emit(quests.QuestScored(general, battle.number, company.quest, points, rule=rule))


def _settle_deeds(draft: Draft, battle: int, general: str, key: str, tally: Tally) -> None:
    fighter, game = draft.state.companies[general].fighters[key], draft.state.aftermaths[battle].game
    held = [mark for mark in (*fighter.used, *fighter.achievements) if mark.game == game and not mark.bought]
    earned = [Mark(deed.achievement, game) for deed in tally.deeds if deed.fighter == key]
    for mark in held:
        if mark not in earned:
            rewards.strike_achievement(draft, general, key, mark)
    for mark in earned:
        if mark not in held:
            draft.emit(rewards.AchievementEarned(general, key, fighter.name, mark, battle, rule=Rule.ACHIEVEMENTS))
