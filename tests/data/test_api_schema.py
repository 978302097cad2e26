"""schemathesis, with all its checks, against a live league in each phase."""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.web.api.actions import issue_token
from tests.access.world import OWNER, World
from tests.challenges import ChallengeClub

# Generated paths name nothing that exists, so without these nearly every answer would be a 404.
REAL = {"slug": "liga-de-prueba", "round": 1, "general": "g1", "banner": "g1.1", "battle": 1, "comment_id": 1}
# These need lists and a game that was played, so they have a test of their own.
OF_A_PLAYED_GAME = ("Before a battle", "After a battle", "Comments", "Heroes", "Play-off", "Your realm", "Your seat")
THE_REST = [f"--exclude-tag={tag}" for tag in OF_A_PLAYED_GAME]


def run_schemathesis(address, folder, examples, token, *options):
    parameters = "".join(f'"path.{name}" = {json.dumps(value)}\n' for name, value in REAL.items())
    (folder / "schemathesis.toml").write_text(f"[parameters]\n{parameters}")
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{address}/api/v1/openapi.json", *options]
    command += ["--checks=all", f"--max-examples={examples}", "--seed=1", "--suppress-health-check=all", "--no-color"]
    command += ["--header", f"Authorization: Bearer {token}"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=os.environ | {"NO_PROXY": "*"})
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.fixture
def schemathesis(live_server, tmp_path, scale):
    return partial(run_schemathesis, live_server.url, tmp_path, scale(3, 10))


@pytest.fixture
def token(live_server, club, cast):
    return issue_token(cast.marta, "schemathesis")


def test_the_api_keeps_to_its_description_while_orders_are_open(schemathesis, club, cast, token, scale):
    phases = scale("examples,fuzzing", "examples,coverage,fuzzing")
    for methods in ("--include-method=DELETE", "--exclude-method=DELETE"):  # or the orders would be withdrawn again
        schemathesis(token, f"--phases={phases}", methods, *THE_REST)
    assert club.saved(cast.marta), "no order got through"


@pytest.mark.slow
def test_the_api_keeps_to_its_description_with_a_report_to_answer(schemathesis, club, cast, token):
    club.order(cast.inigo, "charge 24 23 22")
    club.reach_deadline()
    club.submit(ReportResult(1, "g2", Result(Ending.DRAWN)))
    schemathesis(token, "--phases=examples,fuzzing", "--include-path-regex=/rounds/", *THE_REST)
    assert club.battle_of("g1").report.status != "unanswered", "no answer got through"


def test_the_api_keeps_to_its_description_in_a_challenge_league(schemathesis, cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    token = issue_token(cast.marta, "schemathesis")
    schemathesis(token, "--phases=examples,fuzzing", "--include-tag=Challenges")
    assert club.state.challenges, "no challenge got through"


def test_the_api_keeps_to_its_description_after_a_game(schemathesis, cast, clock, client_for, scale):
    world, phases = World(cast, clock, client_for, "reported", True), scale("fuzzing", "examples,coverage,fuzzing")
    tags = [f"--include-tag={tag}" for tag in OF_A_PLAYED_GAME]
    schemathesis(world.tokens[OWNER], f"--phases={phases}", *tags)
    assert world.league.comments.exists(), "no comment got through"
