"""A small encounter in the database."""

from random import Random

from estandarte.narration.timing.samples import sample_crews
from estandarte.timing.encounter import Entrant, Opening
from estandarte.timing.encounter.autoplay import any_decision
from estandarte.web.timing import actions
from estandarte.web.timing.encounters import Offer, journal, seats_for
from estandarte.web.timing.visitor import MalifauxVisitor


def guest():
    return MalifauxVisitor(None, {})


def start_encounter(opening, *, one_phone):
    if one_phone:
        return actions.start_on_one_phone(guest(), opening).encounter
    host, rival = opening.players
    invitation = actions.invite(guest(), Offer(host, opening.cards, opening.reading)).encounter.invitation
    return actions.accept_invitation(guest(), invitation, rival).encounter


def play_command(game, command):
    actions.play(seats_for((game.encounter.host_key, game.encounter.guest_key)[command.seat]), command)


def stored_encounter(decisions=40, *, one_phone=False, cards="site"):
    opening = Opening(tuple(map(Entrant, ("Ana", "Beto"), sample_crews().values())), cards)
    encounter = start_encounter(opening, one_phone=one_phone)
    dice = Random(1)
    for _ in range(decisions):
        play_command(encounter.game, any_decision(journal.state(encounter.game).question, dice))
    return encounter
