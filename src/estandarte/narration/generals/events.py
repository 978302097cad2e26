"""What happened, a sentence for each event."""

from estandarte.generals import events as e
from estandarte.generals.board import Side
from estandarte.generals.state import Ending, State
from estandarte.i18n import _, ngettext
from estandarte.narration.generals.terms import general_name, regiments, regiments_and_car, side_name

PlayerNames = tuple[str, str]
"""The players' names, by seat."""


def describe_event(event: e.Event, state: State, players: PlayerNames) -> str:
    """`state` is any state of the game from the event on. An event that says nothing new gives no words."""
    return _of_the_game(event, state, players) or _of_upkeep(event) or _of_orders(event) or _of_battle(event)


def describe_ending(winner: Side | None, ending: Ending, state: State, players: PlayerNames) -> str:
    if winner is None:
        return _("A draw: level in buildings and in regiments after the last turn.")
    return {
        "base": _("%(player)s wins by taking the enemy base."),
        "buildings": _("%(player)s wins, with more buildings after the last turn."),
        "regiments": _("%(player)s wins, level in buildings and with more regiments after the last turn."),
        "resignation": _("%(player)s wins by resignation."),
    }[ending] % {"player": players[state.seat_of(winner)]}


def _of_the_game(event: e.Event, state: State, players: PlayerNames) -> str:
    match event:
        case e.CoinTossed(opener, rematch=True):
            return _("Rematch: %(player)s played Blue, and now opens with Red.") % {"player": players[opener]}
        case e.CoinTossed(opener):
            return _("%(player)s wins the toss and opens with Red.") % {"player": players[opener]}
        case e.SideChosen(seat, "red"):
            return _("%(player)s swaps, and takes Red with its moves already made.") % {"player": players[seat]}
        case e.SideChosen(seat, "blue"):
            return _("%(player)s does not swap, and plays Blue.") % {"player": players[seat]}
        case e.TurnBegan(side, turn):
            return _("Turn %(turn)d, %(side)s") % {"turn": turn, "side": side_name(side)}
        case e.GameEnded(winner, ending):
            return describe_ending(winner, ending, state, players)
    return ""


def _of_upkeep(event: e.Event) -> str:
    match event:
        case e.Besieged(_side, building):
            return _("%(place)s is besieged: enemy generals cut every supply path to it.") % {"place": building}
        case e.RegimentsLost():
            return _loss(event)
        case e.SentHome(side, general):
            return _("%(general)s has no regiments, and goes back to the base.") % _who(side, general)
        case e.ReinforcementsRaised():
            return _reinforcements(event)
        case e.Reinforced(_side, building, count):
            return _("%(place)s receives %(regiments)s.") % {"place": building, "regiments": regiments(count)}
        case e.CarBought(_side, building, cost):
            words = _("A car arrives at %(place)s, in place of %(regiments)s.")
            return words % {"place": building, "regiments": regiments(cost)}
        case e.CarLost(side, place):
            return _("%(side)s loses the car at %(place)s.") % {"side": side_name(side), "place": place}
    return ""


def _reinforcements(event: e.ReinforcementsRaised) -> str:
    words = _("Reinforcements: %(regiments)s for %(buildings)s.")
    if event.indoors:
        words = ngettext(
            "Reinforcements: %(regiments)s for %(buildings)s, with %(count)d general indoors.",
            "Reinforcements: %(regiments)s for %(buildings)s, with %(count)d generals indoors.",
            event.indoors,
        )
    held = ngettext("%(count)d building", "%(count)d buildings", event.buildings) % {"count": event.buildings}
    return words % {"regiments": regiments(event.regiments), "buildings": held, "count": event.indoors}


def _loss(event: e.RegimentsLost) -> str:
    loser = general_name(event.side, event.general) if event.general else _garrison(event.place)
    return {
        "siege": _("%(loser)s loses %(regiments)s to the siege."),
        "limit": _("%(loser)s loses %(regiments)s, as there are too many generals for the buildings held."),
        "battle": _("%(loser)s loses %(regiments)s."),
        "disbanding": _("%(loser)s disbands an army of %(regiments)s."),
    }[event.cause] % {"loser": loser, "regiments": regiments(event.regiments)}


def _of_orders(event: e.Event) -> str:
    match event:
        case e.Transferred(side, place, giver, receiver, count, car):
            details = {"load": regiments_and_car(count, car), "place": place, "number": receiver} | _who(
                side, giver or receiver or 0
            )
            if giver is None:
                return _("%(general)s picks up %(load)s at %(place)s.") % details
            if receiver is None:
                return _("%(general)s leaves %(load)s at %(place)s.") % details
            return _("%(general)s hands %(load)s to general %(number)d.") % details
        case e.Instructed(side, general, 0):
            return _("%(general)s will never flee.") % _who(side, general)
        case e.Instructed(side, general, flee_at):
            words = _("%(general)s will flee when down to %(regiments)s.")
            return words % (_who(side, general) | {"regiments": regiments(flee_at)})
        case e.Marched(side, general, route, by_car):
            drives = _("%(general)s drives from %(origin)s to %(place)s.")
            words = drives if by_car else _("%(general)s marches from %(origin)s to %(place)s.")
            return words % (_who(side, general) | {"origin": route[0], "place": route[-1]})
        case e.Captured(side, general, building):
            return _("%(general)s captures %(place)s.") % (_who(side, general) | {"place": building})
    return ""


def _of_battle(event: e.Event) -> str:
    match event:
        case e.BattleBegan(_side, _general, place, attackers, defenders):
            words = _("Battle at %(place)s: %(attackers)d against %(defenders)d.")
            return words % {"place": place, "attackers": attackers, "defenders": defenders}
        case e.Clashed(attack, attack_bonus, defence, defence_bonus):
            rolls = {"attack": _roll(attack, attack_bonus), "defence": _roll(defence, defence_bonus)}
            return _("The attacker rolls %(attack)s and the defender %(defence)s.") % rolls
        case e.Fled(side, general, _origin, to):
            return _("%(general)s flees to %(place)s.") % (_who(side, general) | {"place": to})
        case e.BattleEnded(place, None):
            return _("Nobody is left standing at %(place)s.") % {"place": place}
        case e.BattleEnded(place, "red" | "blue" as victor):
            return _("%(side)s wins the battle at %(place)s.") % {"side": side_name(victor), "place": place}
    return ""


def _who(side: Side, general: int) -> dict[str, object]:
    return {"general": general_name(side, general)}


def _garrison(place: str) -> str:
    return _("The garrison of %(place)s") % {"place": place}


def _roll(die: int, bonus: int) -> str:
    return f"{die}+{bonus}" if bonus else str(die)
