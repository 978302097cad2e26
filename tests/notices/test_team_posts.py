"""What the channel is told of teams."""

from estandarte.campaign.adjustments.land import AssignSquares
from estandarte.web import jobs
from estandarte.web.models import DiscordChannel
from tests.teams import close_round, team_club


def test_the_close_has_the_teams_table_and_the_title_is_posted_once(cast, clock, client_for, discord, quick_pictures):
    club = team_club(cast, clock, client_for, rounds=1)
    DiscordChannel.objects.create(league=club.league, webhook=discord.webhook, language="en", site="http://testserver")
    club.submit(AssignSquares(squares=tuple(range(31, 40)), general="g3", reason="A gift"))
    close_round(club)
    jobs.run_due()
    [title] = [post for post in discord.posts if post.heading == "Team title"]
    assert "Sur wins the team title." in title.text
    assert "` 1` Sur · " in next(post.text for post in discord.posts if "Standings" in post.text)
