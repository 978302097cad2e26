"""Bot seasons on a league's map and rules, played in the background before it starts."""

import json
import subprocess
import sys
import threading
from collections.abc import Generator
from contextlib import closing
from datetime import timedelta

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from estandarte.campaign.forecast import FEWEST_SEASONS, SCRAPS, Season, Trial, summarise
from estandarte.web import clock, jobs
from estandarte.web.forecast import charts, worker
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.store import board_of, rules_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import drafts
from estandarte.web.models import Forecast, Job, League
from estandarte.web.signup import actions as signup

JOB = "league.forecast"
SEASONS = 40
LONGEST = timedelta(minutes=4)
ATTEMPTS = 3


def trial_of(league: League) -> Trial:
    return Trial(board_of(league), tuple(league.homes), rules_of(league))


def latest(league: League) -> Forecast | None:
    forecast = Forecast.objects.filter(league=league).first()
    if forecast and forecast.running:  # a job that was given up leaves its row as it was
        forecast.running = Job.objects.filter(kind=JOB, key=str(league.pk), done_at=None).exists()
    return forecast


def is_stale(forecast: Forecast, league: League) -> bool:
    return msgspec.json.decode(forecast.trial, type=Trial) != trial_of(league)


def begin(league: League) -> None:
    with signup.locked(league) as league:
        if (earlier := latest(league)) and earlier.running and not is_stale(earlier, league):
            return
        Forecast.objects.filter(league=league).delete()
        forecast = Forecast.objects.create(league=league, trial=msgspec.json.encode(trial_of(league)).decode())
        jobs.schedule(JOB, str(league.pk), clock.now(), {"forecast": forecast.pk})


def run(job: Job) -> None:
    """Goes on from the last season stored, and stops if its row is replaced or the league starts."""
    row = Forecast.objects.filter(pk=job.payload["forecast"], running=True)
    if (forecast := row.first()) is None:
        return
    with closing(_play(forecast.trial, len(forecast.seasons))) as played:
        for season in played:
            forecast.seasons.append(season)
            if not row.filter(league__game=None).update(seasons=forecast.seasons):
                break
    row.update(running=False)


def _play(trial: str, first: int) -> Generator[object, None, None]:
    """As many seasons as the time allows."""
    command = [sys.executable, "-P", "-m", worker.__name__, str(first), str(SEASONS)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin is not None
        assert child.stdout is not None
        timed_out = threading.Event()

        def stop() -> None:
            timed_out.set()
            child.kill()

        timer = threading.Timer(LONGEST.total_seconds(), stop)
        timer.daemon = True
        timer.start()
        try:
            child.stdin.write(trial.encode())
            child.stdin.close()
            yield from (json.loads(line) for line in child.stdout if line.endswith(b"\n"))
            if child.wait() and not timed_out.is_set():
                raise subprocess.CalledProcessError(child.returncode, command)
        finally:
            timer.cancel()
            child.kill()


@before_the_start
def forecast_page(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    league = viewer.league
    if request.method == "POST":
        begin(league)
        return redirect(league.url("forecast"))
    forecast = latest(league)
    context: dict[str, object] = {"forecast": forecast, "wanted": SEASONS, "minutes": LONGEST.seconds // 60}
    if forecast:
        context["stale"] = is_stale(forecast, league)
    if forecast and not forecast.running and len(forecast.seasons) >= FEWEST_SEASONS:
        trial = msgspec.json.decode(forecast.trial, type=Trial)
        outlook = summarise(trial.homes, msgspec.convert(forecast.seasons, list[Season]))
        context |= {
            "outlook": outlook,
            "homes": len(trial.homes),
            "scraps": round(100 * SCRAPS),
            "half": outlook.round_when(1 / 2),
            "quarter": outlook.round_when(1 / 4),
            "left": round(100 * outlook.neutral[-1].middle),
            "explained": round(100 * outlook.explained),
            "clear": sum(edge.clear for edge in outlook.edges),
            "edges": [(trial.homes.index(edge.home) + 1, edge) for edge in outlook.edges],
            "neutral_chart": charts.neutral_land(outlook),
            "cityless_chart": charts.cityless(outlook),
            "homes_chart": charts.homes(outlook, trial.homes),
            "map": drafts.appraisal(viewer, drafts.MapDraft(trial.board, trial.homes))["map"],
        }
    if request.headers.get("HX-Request"):
        progress = render_page(request, viewer, "forecast/_progress.html", **context)
        if not (forecast and forecast.running):
            progress["HX-Refresh"] = "true"
        return progress
    return render_page(request, viewer, "forecast/forecast.html", **context)
