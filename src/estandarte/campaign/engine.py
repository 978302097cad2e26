"""The campaign as three functions: `begin`, `decide` and `fold`."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from estandarte.campaign import (
    alliances,
    amendments,
    attendance,
    banners,
    battles,
    calendar,
    close,
    debts,
    extra_games,
    founding,
    latecomers,
    pairing,
    places,
    playoff,
    postponements,
    purchases,
    renown,
    reports,
    rescheduling,
    resolution,
    round_events,
    settlement,
    teams,
    territory,
    treasury,
    volunteers,
    works,
)
from estandarte.campaign.adjustments import base, figures, heroes, land, scores
from estandarte.campaign.challenges import games, plans, spoils, steps
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.founding import Opening
from estandarte.campaign.heroes import (
    aftermath,
    armies,
    battle_lists,
    forge,
    quests,
    rewards,
    tallies,
    veterans,
    wounds,
)
from estandarte.campaign.late_results.entering import (
    EnterLateExtraGame,
    EnterLateResult,
    LateExtraGameEntered,
    LateResultEntered,
)
from estandarte.campaign.late_results.heroes import LateGameCounted
from estandarte.campaign.late_results.scores import MissedRoundsRecounted, VictoriesRecounted
from estandarte.campaign.state import State

# Everything that a journal may hold. A tag, once stored, keeps its meaning and its fields for ever.
AnyCommand = (
    alliances.SeekAlliance
    | amendments.AmendRules
    | amendments.WithdrawAmendment
    | attendance.DeclareAbsence
    | attendance.SetActivity
    | banners.RequestBanner
    | battles.ChooseScenario
    | battles.Reinforce
    | battles.Stand
    | calendar.Extend
    | calendar.HoldClose
    | calendar.TakeBreak
    | close.Close
    | founding.Start
    | latecomers.JoinLate
    | pairing.Pair
    | places.DescribePlace
    | playoff.RecordMatch
    | playoff.ReplaceQualifier
    | playoff.ReportMatch
    | playoff.SettleTie
    | postponements.DropPostponement
    | postponements.Postpone
    | purchases.BuyPoints
    | purchases.GiveResources
    | renown.AwardNarrative
    | reports.AnswerReport
    | reports.Flee
    | reports.ReopenBattle
    | reports.ReportResult
    | reports.RuleOnBattle
    | rescheduling.EndBreak
    | rescheduling.Reschedule
    | resolution.Resolve
    | round_events.AnnounceEvent
    | round_events.WithdrawEvent
    | teams.ChangeTeam
    | teams.ShareOrders
    | games.AcceptChallenge
    | games.ArrangeGame
    | games.CancelGame
    | games.DeclineChallenge
    | games.IssueChallenge
    | games.OfferGame
    | games.ReportPlayedGame
    | games.TakeOffer
    | games.WithdrawChallenge
    | steps.CheckChallenges
    | steps.ForfeitUnanswered
    | armies.ListArmy
    | battle_lists.ListForBattle
    | forge.ForgeItem
    | quests.ChooseQuest
    | rewards.ActivateReward
    | rewards.MakePermanent
    | rewards.SpendFeats
    | tallies.FileTally
    | tallies.Reroll
    | figures.SetPlaceFigures
    | heroes.AdjustFighter
    | heroes.AssignItem
    | land.AssignSquares
    | land.GrantBanner
    | land.RemoveBanner
    | land.SetBanner
    | land.SetWorks
    | scores.AdjustCount
    | scores.SetMilestone
    | EnterLateResult
    | EnterLateExtraGame
    | extra_games.AnswerExtraGame
    | extra_games.ReportExtraGame
    | extra_games.RuleOnExtraGame
    | volunteers.NameVolunteer
)
AnyEvent = (
    alliances.AllianceChanged
    | alliances.AllianceDeclined
    | alliances.AllianceSought
    | amendments.AmendmentAnnounced
    | amendments.AmendmentWithdrawn
    | amendments.RulesAmended
    | attendance.AbsenceDeclared
    | attendance.ActivityChanged
    | attendance.MissedRoundsCounted
    | banners.BannerDenied
    | banners.BannerDissolved
    | banners.BannerPlaced
    | banners.BannerRaised
    | banners.BannerRequested
    | banners.RiskChanged
    | battles.BattleMade
    | battles.Reinforced
    | battles.ScenarioAgreed
    | battles.ScenarioProposed
    | battles.Stood
    | calendar.CloseHeld
    | calendar.Scheduled
    | close.RoundClosed
    | close.RoundOpened
    | founding.GeneralSeated
    | latecomers.JoinedLate
    | pairing.PairingCancelled
    | places.PlaceAnnotated
    | places.PlaceNamed
    | playoff.BracketDrawn
    | playoff.MatchReported
    | playoff.MatchWon
    | playoff.QualifierReplaced
    | playoff.SeasonEnded
    | playoff.TitleWon
    | postponements.BattleCarriedOver
    | postponements.BattlePostponed
    | postponements.PostponementAsked
    | postponements.PostponementDropped
    | purchases.GiftGiven
    | purchases.PointsBought
    | renown.MilestoneReached
    | renown.NarrativeAwarded
    | reports.BattleReopened
    | reports.Reported
    | resolution.OrderResolved
    | resolution.OrdersRevealed
    | round_events.EventAnnounced
    | round_events.EventBegan
    | round_events.EventWithdrawn
    | settlement.BattleSettled
    | settlement.VictoryScored
    | teams.OrdersShared
    | teams.TeamChangeAnnounced
    | teams.TeamChanged
    | territory.ConstructionCaptured
    | territory.SiteDestroyed
    | territory.SquaresTaken
    | treasury.Booked
    | works.ConstructionFinished
    | works.ConstructionRazed
    | works.SiteWorked
    | games.ChallengeAccepted
    | games.ChallengeChecked
    | games.ChallengeEnded
    | games.ChallengeIssued
    | plans.ClaimFailed
    | plans.PlanOpened
    | plans.SiteRefused
    | spoils.Claimed
    | spoils.ClaimPointsEarned
    | spoils.StakeWithheld
    | steps.ChallengesOpened
    | steps.EarlyDaysEnded
    | steps.StakesBarred
    | aftermath.GameCounted
    | armies.ArmyListed
    | battle_lists.BattleListed
    | forge.ChallengeFought
    | forge.ChallengeStruck
    | forge.ItemForged
    | quests.QuestBegun
    | quests.QuestCompleted
    | quests.QuestPlanned
    | quests.QuestScored
    | rewards.AchievementEarned
    | rewards.AchievementStruck
    | rewards.FeatGiven
    | rewards.PermanentStruck
    | rewards.RewardActivated
    | rewards.RewardMadePermanent
    | tallies.Rerolled
    | tallies.TallyFiled
    | veterans.VeteransArrived
    | wounds.Wounded
    | wounds.WoundStruck
    | base.Adjusted
    | figures.PlaceFiguresSet
    | heroes.FighterAdjusted
    | heroes.ItemAssigned
    | land.BannerRemoved
    | land.BannerSet
    | land.SquaresAssigned
    | land.WorksSet
    | scores.CountAdjusted
    | scores.MilestoneStruck
    | debts.DebtChanged
    | LateGameCounted
    | LateResultEntered
    | MissedRoundsRecounted
    | VictoriesRecounted
    | LateExtraGameEntered
    | extra_games.ExtraGameChanged
    | extra_games.ExtraGameSettled
    | extra_games.ExtraVictoryScored
    | volunteers.VolunteerNamed
)


def begin(opening: Opening) -> State:
    rules = opening.rules
    return State(rules.fit(opening.board), rules, opening.time_zone, places=places.under(rules, opening.places))


def decide(state: State, command: Command) -> list[Event]:
    draft = Draft(state)
    command.decide(draft)
    return draft.events


def fold(state: State, events: Iterable[Event]) -> State:
    draft = Draft(state)
    for event in events:
        event.record(draft)
    return draft.state


class Table(Protocol):
    """Somewhere that a campaign is played: in memory, or in the site's journal."""

    @property
    def state(self) -> State: ...

    def submit(self, command: Command, /) -> Sequence[Event]: ...


class Campaign:
    """A campaign in memory."""

    def __init__(self, opening: Opening) -> None:
        self.opening = opening
        self.state = begin(opening)
        self.history: list[tuple[Command, list[Event]]] = []

    def submit(self, command: Command) -> list[Event]:
        draft = Draft(self.state)
        command.decide(draft)
        self.state = draft.state
        self.history.append((command, draft.events))
        return draft.events

    @property
    def events(self) -> list[Event]:
        return [event for _, events in self.history for event in events]
