"""Each general's quest (R-100 to R-104). Points come from the table; a quest is paid or dropped at a close."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes.changes import update_account, update_company
from estandarte.campaign.renown import reach_milestone
from estandarte.campaign.ruleset import Feature, Quest, Ruleset
from estandarte.campaign.state import IN_SEASON, Milestone, State
from estandarte.campaign.treasury import Booked, Entry
from estandarte.refusal import Refusal


class QuestBegun(Event, frozen=True, tag="quest_begun"):
    general: str
    quest: str
    chosen: bool
    lost: int = 0  # points of the quest dropped for it

    def record(self, draft: Draft) -> None:
        update_company(draft, self.general, quest=self.quest, quest_points=0, quest_chosen=self.chosen, next_quest=None)


class QuestPlanned(Event, frozen=True, tag="quest_planned"):
    general: str
    quest: str | None  # None stays with the present one

    def record(self, draft: Draft) -> None:
        update_company(draft, self.general, next_quest=self.quest, quest_chosen=True)


class QuestScored(Event, frozen=True, tag="quest_scored"):
    general: str
    battle: int
    quest: str
    points: int  # negative when struck from the record

    def record(self, draft: Draft) -> None:
        points = draft.state.companies[self.general].quest_points + self.points
        update_company(draft, self.general, quest_points=points)
        update_account(draft, self.battle, self.general, scored=self.points > 0)


class QuestCompleted(Event, frozen=True, tag="quest_completed"):
    general: str
    quest: str
    forge_discount: int
    double_games: int

    def record(self, draft: Draft) -> None:
        company = draft.state.companies[self.general]
        discount, games = company.forge_discount + self.forge_discount, company.double_games + self.double_games
        update_company(draft, self.general, forge_discount=discount, double_games=games)


class ChooseQuest(Command, frozen=True, tag="choose_quest"):
    """It begins at once if that loses nothing, and otherwise at the close."""

    general: str
    quest: str

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(*IN_SEASON)
        state.rules.require(Feature.QUESTS)
        company = state.company(self.general)
        _quest(state.rules, self.quest)
        if self.quest != company.quest and changes_at_once(state, self.general):
            draft.emit(QuestBegun(self.general, self.quest, chosen=True, rule=Rule.ONE_QUEST))
            return
        planned = self.quest if self.quest != company.quest or is_complete(state, self.general) else None
        if planned != company.next_quest or not company.quest_chosen:
            draft.emit(QuestPlanned(self.general, planned, rule=Rule.DROPPING))


def awaits_choice(state: State, general: str) -> bool:
    """Whether the general has yet to choose a first quest, or the one to follow a completed quest."""
    company = state.companies[general]
    if state.phase not in IN_SEASON or not state.rules.has_quests:
        return False
    if is_complete(state, general):
        return not company.next_quest and state.round < state.rules.rounds
    return not company.quest_chosen and changes_at_once(state, general)


def changes_at_once(state: State, general: str) -> bool:
    """Once battles are on, a quest that was chosen cannot be swapped for one that suits how the game went."""
    company, reported = state.companies[general], state.has_reported_game(general)
    return not company.quest_points and not reported and (state.before_games or not company.quest_chosen)


def is_complete(state: State, general: str) -> bool:
    return state.companies[general].quest_points >= state.rules.quest_points


def deal_quest(draft: Draft, general: str, wanted: str | None) -> None:
    """Those who ask for none are dealt the quests in turn, by seat."""
    rules = draft.state.rules
    quest = _quest(rules, wanted) if wanted else rules.quests[draft.state.seats.index(general) % len(rules.quests)]
    draft.emit(QuestBegun(general, quest.id, chosen=bool(wanted), rule=Rule.ONE_QUEST))


def settle_quests(draft: Draft) -> None:
    state = draft.state
    for general in state.seats:
        company = state.companies[general]
        quest = next((state.rules.paid_for(quest) for quest in state.rules.quests if quest.id == company.quest), None)
        following = company.next_quest
        if quest and is_complete(state, general):
            draft.emit(QuestCompleted(general, quest.id, quest.forge_discount, quest.double_games, rule=Rule.QUESTS))
            if quest.resources:
                draft.emit(Booked(general, quest.resources, Entry.QUEST, rule=Rule.QUESTS))
            reach_milestone(draft, general, Milestone.QUEST)
            draft.emit(QuestBegun(general, following or quest.id, chosen=bool(following), rule=Rule.QUEST_AGAIN))
        elif following and following != company.quest:
            draft.emit(QuestBegun(general, following, chosen=True, lost=company.quest_points, rule=Rule.DROPPING))
        elif following:  # chosen again as complete, before a ruling struck its last point
            draft.emit(QuestPlanned(general, None, rule=Rule.DROPPING))
        elif quest is None:  # the ruleset no longer has it
            deal_quest(draft, general, None)


def _quest(rules: Ruleset, key: str) -> Quest:
    for quest in rules.quests:
        if quest.id == key:
            return quest
    raise Refusal("no_such_quest", Rule.QUESTS, name=key)
