"""Store a small league, encounter and game of Generals as this release writes them, for every later release to open.

python tools/stored_samples.py tests/stored/1.1

Run it once for a release that changes what is stored, and never over a folder that has been released.
"""

import gzip
import io
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from PIL import Image

from estandarte.web import clock
from estandarte.web.hosting import startup

NOW = [datetime(2026, 10, 5, 18, tzinfo=UTC)]
PLAYERS = {"Marta": "Legión del Alba", "Íñigo": "Clan Yunque Negro", "Lucía": "Corte del Sauce", "Pau": "Marea Gris"}
PASSWORD = "torre-del-homenaje"
ROUNDS_PLAYED = 4


def make_league():
    from estandarte.campaign.calendar import deadline
    from estandarte.campaign.ruleset import Ruleset
    from estandarte.web.demo.actions import play_for
    from estandarte.web.directing.actions import advance
    from estandarte.web.league.store import journal
    from estandarte.web.league.viewer import Actor
    from estandarte.web.models import League, User
    from estandarte.web.signup import actions as signup

    director, dice = User.objects.create_user("Diego", PASSWORD, is_administrator=True), Random(5)
    league = signup.create(League(name="Liga del Vado", places=len(PLAYERS)), director, Ruleset(), seed=3)
    for name, faction in PLAYERS.items():
        signup.join(league, User.objects.create_user(name, PASSWORD), name, faction)
    league = signup.start(Actor(league, director))
    seats = list(league.seats.all())
    site, generals = Actor.site(league), [seat.general for seat in seats]
    for _phase in range(2 * ROUNDS_PLAYED):
        play_for(site, generals, dice)
        NOW[0] = deadline(journal.state(league.game))
        advance(site)
    correct_a_result(league, director)
    tell_a_story(seats[0], director)
    play_for(site, generals[:2], dice)
    return league


def correct_a_result(league, director):
    from estandarte.campaign.reports import RuleOnBattle
    from estandarte.campaign.state import Ending, Result
    from estandarte.web.corrections.actions import correct_battle
    from estandarte.web.corrections.redo_close import BattleCorrection
    from estandarte.web.league.history import RoundHistory
    from estandarte.web.league.viewer import LeagueViewer

    viewer = LeagueViewer(league, director)
    battle = next(battle for battle in RoundHistory(viewer, ROUNDS_PLAYED).battles if len(battle.generals) == 2)
    winner = next(general for general in battle.generals if general != battle.result.winner)
    ruling = RuleOnBattle(battle.number, Result(Ending.WON, winner), note="El parte estaba al revés")
    correct_battle(viewer.actor(), BattleCorrection.by_ruling(ROUNDS_PLAYED, ruling))


def tell_a_story(seat, director):
    from estandarte.formats.photos import read_photo
    from estandarte.web.battles.stories import SideStory
    from estandarte.web.league.history import RoundHistory
    from estandarte.web.league.viewer import LeagueViewer

    battle = next(
        battle
        for battle in RoundHistory(LeagueViewer(seat.league, director), 1).battles
        if seat.general in battle.generals
    )
    story, picture = SideStory(seat, 1, battle.number), io.BytesIO()
    Image.linear_gradient("L").resize((80, 60)).save(picture, "PNG")
    story.write("Llovía sobre el vado.", seat.user)
    story.add_photos([read_photo(picture.getvalue())], seat.user)


def make_encounter():
    from estandarte.narration.timing.samples import sample_crews
    from estandarte.timing.encounter import Entrant, Opening
    from estandarte.timing.encounter.autoplay import any_decision
    from estandarte.web.timing import actions, encounters
    from estandarte.web.timing.visitor import MalifauxVisitor

    entrants, dice = tuple(map(Entrant, ("Ana", "Beto"), sample_crews().values())), Random(1)
    held = actions.start_on_one_phone(MalifauxVisitor(None, {}), Opening(entrants, "site"))
    for _decision in range(60):
        actions.play(held, any_decision(encounters.journal.state(held.game).question, dice))
    return held.encounter


def make_generals():
    """Two bots play the first turns, and then Marta takes a seat."""
    from estandarte.formats.generals import shipped_board
    from estandarte.generals.bots import BOTS
    from estandarte.generals.game import chances, to_act
    from estandarte.generals.state import Opening, Rules
    from estandarte.web.generals import actions, games
    from estandarte.web.generals.seats import GeneralsVisitor
    from estandarte.web.journal.lock import lock_game
    from estandarte.web.models import User

    marta, dice = GeneralsVisitor(User.objects.get(name="Marta"), {}), Random(2)
    table, bot = actions.start_game(marta, Opening(shipped_board("vega"), Rules()), "", bot="greedy"), BOTS["greedy"]
    with lock_game(games.journal, table.game) as session:
        while session.state.turn < 8 or to_act(session.state) != 0:
            outcomes = chances(session.state)
            move = dice.choice(outcomes) if outcomes else bot(dice).choose(session.state)
            session.submit(move, chapter=session.state.turn)
    return table


def main(target, data):
    startup.open_data(data, demo=True)  # never a real database
    from estandarte.web.archives.games import export_encounter, export_generals
    from estandarte.web.archives.leagues import export_league
    from estandarte.web.backups import automatic, saving
    from tests.stored import facts

    automatic.migrate()
    clock.source = lambda: NOW[0]
    league, encounter, table = make_league(), make_encounter(), make_generals()
    target.mkdir()
    exports = {"league": (export_league, league), "encounter": (export_encounter, encounter)}
    for name, (export, game) in (exports | {"generals": (export_generals, table)}).items():
        with (target / f"{name}.zip").open("wb") as stream:
            export(game, stream)
    saving.save(target / "backup.zip")
    with closing(sqlite3.connect(data / "estandarte.sqlite3")) as database:
        (target / "database.sql.gz").write_bytes(gzip.compress("\n".join(database.iterdump()).encode()))
    expected = {
        "now": NOW[0].isoformat(),
        "league": facts.of_league(league),
        "orders": facts.pending_orders(league),
        "encounter": facts.of_encounter(encounter),
        "generals": facts.of_generals(table),
    }
    (target / "expected.json").write_text(json.dumps(expected, ensure_ascii=False, indent=1) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 2 or Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    sys.path.insert(0, str(Path(__file__).parents[1]))
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
