"""What Discord hears of a challenge league."""

from datetime import timedelta

import pytest

from estandarte.campaign.calendar import deadline
from estandarte.web import jobs
from estandarte.web.models import ReminderChoice
from tests.challenges import ChallengeClub


@pytest.fixture
def club(cast, clock, client_for):
    return ChallengeClub(cast, clock, client_for, challenge_days=3, declining_forfeits=True)


def test_only_those_with_no_game_or_an_answer_to_give_are_reminded_before_each_step(connected, cast, discord):
    ids = {role: f"40000000000000000{number}" for number, role in enumerate(("marta", "inigo", "lucia"))}
    for role, discord_id in ids.items():
        ReminderChoice.objects.create(user=getattr(cast, role), by_discord=True, discord_id=discord_id)

    def reminded():
        discord.posts.clear()
        connected.clock.set(deadline(connected.state) - timedelta(hours=20))
        jobs.run_due()
        return {role for post in discord.posts for role in ids if ids[role] in post.pinged}

    connected.challenge("g1", "g2", stake=23)
    assert reminded() == {"lucia"}
    connected.reach_deadline()
    assert reminded() == {"inigo"}


def test_a_challenge_and_the_close_are_posted_and_a_failed_claim_is_not(connected, discord):
    connected.win("g1", "g2", stake=23)
    connected.plan("g1", 12, 59)
    connected.reach_deadline()
    connected.reach_deadline()
    jobs.run_due()
    told = " ".join(post.text for post in discord.posts)
    assert "At stake: square 23" in told
    assert "Marta takes 12" in told
    assert " 59" not in told
