import io
import re
from random import Random

import pytest

from estandarte.formats.errors import BadInput
from estandarte.generals.commands import Resign
from estandarte.generals.game import legal_actions
from estandarte.narration.timing.samples import sample_crews
from estandarte.timing import encounter as malifaux
from estandarte.web.generals import games
from estandarte.web.models import Encounter, GeneralsSeat
from estandarte.web.timing import encounters
from tests.data.season import edited, import_archive, members, packed
from tests.generals.stored import play_action, stored_game
from tests.league import words
from tests.timing.stored import play_command, start_encounter


def bodies(game):
    return list(game.entries.order_by("sequence").values_list("body", "actor_label", "at", "superseded_by"))


def through_the_page(client, content):
    stream = io.BytesIO(content)
    stream.name = "partida.zip"
    shown = client.post("/import/", {"archive": stream})
    upload = re.search(r'name="upload" value="(\w+)"', shown.content.decode())[1]
    return shown, client.post("/import/", {"upload": upload}, follow=True)


def test_an_encounter_can_be_downloaded_only_when_it_is_over_and_then_stays_over(cast, client_for):
    entrants = tuple(map(malifaux.Entrant, ("Ana", "Blas"), sample_crews().values()))
    encounter, client = start_encounter(malifaux.Opening(entrants), one_phone=True), client_for(cast.pau, "en")
    here = f"/malifaux/table/{encounter.host_key}/"
    assert client.post(f"{here}file/").status_code == 403
    assert "Download the encounter" not in words(client.get(here))

    def concede_and_undo():
        play_command(encounter.game, malifaux.commands.Concede(1))
        yield
        client.post(f"{here}undo/")

    list(concede_and_undo())
    assert encounters.journal.state(encounter.game).phase != "over"
    for _over in concede_and_undo():
        assert "Download the encounter" in words(client.get(here))
        content = client.post(f"{here}file/").getvalue()
    assert encounters.journal.state(encounter.game).phase == "over"

    shown, table = through_the_page(client, content)
    assert "Ana against Blas" in words(shown)
    assert "Ana wins" in words(table)
    assert bodies(Encounter.objects.latest("pk").game) == bodies(encounter.game)
    files = members(io.BytesIO(content))
    assert encounter.host_key.encode() not in b"".join(files.values())
    with pytest.raises(BadInput):
        import_archive(packed(edited(files, "journal", lambda lines: lines.pop(1))), cast.pau)


def test_a_finished_game_of_generals_opens_elsewhere_with_its_replay(cast, client_for):
    table = stored_game(GeneralsSeat(user=cast.marta), GeneralsSeat(name="Blas"))
    dice, client, here = Random(1), client_for(cast.pau, "en"), table.get_absolute_url()
    for _move in range(12):
        play_action(
            table, dice.choice([it for it in legal_actions(games.journal.state(table.game)) if type(it) is not Resign])
        )
    assert client.get(f"{here}file/").status_code == 403
    play_action(table, Resign(0))
    assert "Download the game" in words(client.get(here))
    content = client.get(f"{here}file/").getvalue()

    shown, _table = through_the_page(client, content)
    assert "Marta against Blas" in words(shown)
    copy = cast.pau.generals_seats.first().table
    assert bodies(copy.game) == bodies(table.game)
    assert client.get(f"{copy.get_absolute_url()}replay/?step=9").status_code == 200
    with pytest.raises(BadInput, match=r"players\.jsonl"):
        import_archive(
            packed(edited(members(io.BytesIO(content)), "players", lambda them: them[0].update(bot="x"))), cast.pau
        )
