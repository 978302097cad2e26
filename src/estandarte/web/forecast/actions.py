"""Asking for a forecast, and the job that plays it."""

from contextlib import closing
from datetime import timedelta

import msgspec

from estandarte.web import clock, jobs
from estandarte.web.forecast.forecasts import JOB, is_out_of_date, latest, trial_of
from estandarte.web.forecast.worker import play_in_process
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.models import Forecast, Job

SEASONS = 40
LONGEST = timedelta(minutes=4)
ATTEMPTS = 3


def begin_forecast(actor: Actor) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        league = locked.league
        if (earlier := latest(league)) and earlier.running and not is_out_of_date(earlier, league):
            return
        Forecast.objects.filter(league=league).delete()
        forecast = Forecast.objects.create(league=league, trial=msgspec.json.encode(trial_of(league)).decode())
        jobs.schedule(JOB, str(league.pk), clock.now(), {"forecast": forecast.pk})


def play_forecast(job: Job) -> None:
    """Goes on from the last season stored, and stops if its row is replaced or the league starts."""
    row = Forecast.objects.filter(pk=job.payload["forecast"], running=True)
    if (forecast := row.first()) is None:
        return
    with closing(play_in_process(forecast.trial, range(len(forecast.seasons), SEASONS), LONGEST)) as played:
        for season in played:
            forecast.seasons.append(season)
            if not row.filter(league__game=None).update(seasons=forecast.seasons):
                break
    row.update(running=False)
