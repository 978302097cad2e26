"""A league's stored forecast, and whether it still holds."""

import msgspec
from msgspec.structs import replace

from estandarte.campaign.forecast import Trial
from estandarte.campaign.places import figures_of
from estandarte.web.league.store import board_of, places_of, rules_of
from estandarte.web.models import Forecast, Job, League

JOB = "league.forecast"


def trial_of(league: League) -> Trial:
    figures = figures_of(places_of(league))
    return Trial(board_of(league), tuple(league.homes), rules_of(league), figures, league.teams.count(), styled=True)


def latest(league: League) -> Forecast | None:
    forecast = Forecast.objects.filter(league=league).first()
    if forecast and forecast.running:  # a job that was given up leaves its row as it was
        forecast.running = Job.objects.filter(kind=JOB, key=str(league.pk), done_at=None).exists()
    return forecast


def is_out_of_date(forecast: Forecast, league: League) -> bool:
    """One from before the bots had styles holds as far as it goes."""
    return replace(msgspec.json.decode(forecast.trial, type=Trial), styled=True) != trial_of(league)
