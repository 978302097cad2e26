"""A small encounter in the database."""

from random import Random

from estandarte.narration.timing.samples import sample_crews
from estandarte.timing.encounter import Entrant, Opening
from estandarte.timing.encounter.autoplay import any_decision
from estandarte.web.timing import encounters


def stored_encounter(decisions=40, *, one_phone=False, cards="site"):
    opening = Opening(tuple(map(Entrant, ("Ana", "Beto"), sample_crews().values())), cards)
    encounter = encounters.start(opening, one_phone=one_phone)
    dice = Random(1)
    for _ in range(decisions):
        encounters.play(encounter.game, any_decision(encounters.journal.state(encounter.game).question, dice))
    return encounter
