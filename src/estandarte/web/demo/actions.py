"""What the demo's bots do in the place of people."""

from collections.abc import Collection
from itertools import cycle, islice
from random import Random

from estandarte.campaign import bots
from estandarte.campaign.challenges import bots as challenge_bots
from estandarte.campaign.challenges.options import without_a_game
from estandarte.campaign.founding import Founder
from estandarte.campaign.heroes.rewards import FeatGiven
from estandarte.campaign.state import Phase
from estandarte.cartography.teams import gather_homes
from estandarte.narration.campaign.samples import STORIES, equipment_of
from estandarte.web.challenges import secret_plans
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import game_of, general_id, journal
from estandarte.web.league.viewer import Actor
from estandarte.web.models import BattleStory, FighterNotes, League
from estandarte.web.orders import secret_orders

STORY_CHANCE = 0.3


def start_without_lots(actor: Actor) -> League:
    """Seats, teams and homes are taken in order, so that every demo is the same."""
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        teams = list(islice(cycle(locked.teams or [""]), len(locked.seats)))
        homes = gather_homes(locked.state.board, locked.league.homes, teams)
        founders = [Founder(general_id(at + 1), home, team=teams[at]) for at, home in enumerate(homes)]
        locked.start(list(zip(locked.seats, founders, strict=True)))
    return locked.league


def play_for(actor: Actor, generals: Collection[str], dice: Random) -> None:
    """Do whatever these generals have to do now, under one lock."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if locked.overdue:
            return
        if locked.state.phase is Phase.ORDERS:
            idle = sorted(set(generals) - secret_orders.who_has_ordered(locked.league, locked.state))
            bots.manage_realms(locked, dice, idle)
            for banner, order in bots.choose_orders(locked.state, dice, idle).items():
                secret_orders.save(locked, banner, order, None)
        challenging = locked.state.rules.has_challenges and not locked.state.season_over
        if challenging:
            _make_games(locked, generals, dice)
        for battle in locked.state.battles_in_order():
            people = set(battle.generals).difference(generals)
            if not people or (battle.report and people == {battle.report.author}):
                bots.fight(locked, battle.number, dice, locked.now)
        if challenging and not locked.state.early_days:
            for general, plan in challenge_bots.choose_plans(locked.state, dice, generals).items():
                secret_plans.save(locked, general, plan, None)


def _make_games(locked: LockedLeague, generals: Collection[str], dice: Random) -> None:
    """Only those with no game look for one, so that bots who are woken often play no more than the others."""
    challenge_bots.agree_with_people(locked, generals)
    seen = {general for challenge in locked.state.challenges.values() for general in challenge.generals}
    bots.manage_realms(locked, dice, sorted(set(generals) - seen))
    challenge_bots.answer_challenges(locked, dice, generals)
    challenge_bots.seek_games(locked, dice, set(generals).intersection(without_a_game(locked.state)))
    challenge_bots.answer_challenges(locked, dice, generals)


def add_equipment_and_stories(actor: Actor, dice: Random) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        league, seats = locked.league, locked.seat_of
        FighterNotes.objects.bulk_create(
            FighterNotes(seat=seats[general], fighter=fighter.id, **equipment_of(fighter, dice))
            for general, company in locked.state.companies.items()
            for fighter in company.in_order()
        )
        stories = cycle(STORIES)  # in turn, so that one round's are all different
        BattleStory.objects.bulk_create(
            BattleStory(
                league=league,
                round=record.chapter,
                battle=event.battle,
                seat=seats[event.general],
                author_id=seats[event.general].user_id,
                text=next(stories).format(name=event.name),
                written_at=record.at,
            )
            for record in journal.entries(game_of(league))
            for event in record.events
            if isinstance(event, FeatGiven) and dice.random() < STORY_CHANCE
        )
