"""What a stored game must still say when it is opened, in the form of `expected.json`."""

from estandarte.campaign import renown
from estandarte.web.generals import games
from estandarte.web.journal import Correction
from estandarte.web.league.store import journal
from estandarte.web.orders import secret_orders
from estandarte.web.timing import encounters


def of_league(league):
    state, names = journal.state(league.game), dict(league.seats.values_list("general", "name"))
    log = journal.log(league.game)
    return {
        "name": league.name,
        "moment": f"round {state.round}, {state.phase}",
        "entries": len(log),
        "corrections": [line.reason for line in log if isinstance(line, Correction)],
        "standings": [
            f"{place.rank}. {names[place.score.general]}: {place.score.renown} Renown, {place.score.squares} squares"
            for place in renown.standings(state)
        ],
        "resources": {names[general.id]: general.resources for general in state.generals.values()},
        "banners": {banner.id: banner.square for banner in state.banners.values()},
        "fighters": sorted(
            f"{names[general]}'s {fighter.name}: {len(fighter.games)} games, {fighter.feats} feats"
            for general, company in state.companies.items()
            for fighter in company.fighters.values()
        ),
        "stories": [story.text for story in league.stories.all()],
        "photos": [photo.digest for photo in league.photos.all()],
    }


def pending_orders(league):
    state = journal.state(league.game)
    own = [secret_orders.own_orders(seat, state) for seat in league.seats.all()]
    return {banner: [str(saved.order), saved.receipt] for orders in own for banner, saved in orders.items()}


def of_encounter(encounter):
    sequence, state = encounters.journal.head(encounter.game)
    return {
        "entries": sequence,
        "moment": f"turn {state.turn}, {state.phase}",
        "players": [
            f"{player.name}: {player.stones} stones, {len(player.hand)} in hand, {len(player.discards)} discarded"
            for player in state.players
        ],
        "wounds": {name: figure.wounds for name, figure in state.figures.items()},
    }


def of_generals(table):
    sequence, state = games.journal.head(table.game)
    return {
        "entries": sequence,
        "moment": f"turn {state.turn}, {state.side}, {state.phase}",
        "held": {place: f"{holding.owner}, {holding.regiments}" for place, holding in state.held.items()},
        "armies": [f"{army.side} {army.number} at {army.at}, {army.regiments}" for army in state.armies],
    }
