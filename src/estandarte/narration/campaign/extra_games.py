"""Extra games and volunteers in words: their events, rules, setting and refusals."""

from collections.abc import Iterator

from estandarte.campaign.citations import Rule
from estandarte.campaign.extra_games import ExtraGameChanged, ExtraGameSettled, ExtraVictoryScored
from estandarte.campaign.late_results.entering import LateExtraGameEntered
from estandarte.campaign.ruleset import Credit, Ruleset
from estandarte.campaign.state import ExtraGame
from estandarte.campaign.volunteers import VolunteerNamed
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.option_labels import Option
from estandarte.narration.campaign.voice import Voice

ExtraEvent = ExtraGameChanged | ExtraGameSettled | ExtraVictoryScored | LateExtraGameEntered | VolunteerNamed


def credit_name(credit: Credit) -> str:
    return {
        Credit.NOTHING: _("Struck from the record"),
        Credit.RECORD: _("A friendly"),
        Credit.PLAYED: _("Counts as having played"),
        Credit.VICTORY: _("Counts as having played, and for a victory"),
    }[credit]


def game_result(game: ExtraGame, voice: Voice) -> str:
    if game.winner is None:
        return _("A draw")
    return _("Victory for %(winner)s") % {"winner": terms.listed(map(voice.general, game.sides[game.winner]))}


def describe_game(game: ExtraGame, voice: Voice) -> str:
    first, *others = (terms.listed(map(voice.general, side)) for side in game.sides)
    for other in others:
        first = _("%(one)s against %(other)s") % {"one": first, "other": other}
    return f"{first}: {game_result(game, voice)}. {credit_name(game.credit)}."


def describe_extra_event(event: ExtraEvent, voice: Voice) -> str:
    match event:
        case VolunteerNamed():
            battle = voice.state.battles.get(event.battle)
            text = _("%(general)s is the volunteer who plays the other side.") if event.general else _("No volunteer.")
            return terms.sentences(
                battle and f"{voice.battle(battle)}.", text % {"general": voice.general(event.general)}
            )
        case ExtraVictoryScored():
            text = (
                _("%(general)s scores a victory.")
                if event.beaten
                else _("This extra game earns %(general)s no Renown.")
            )
            return text % {"general": voice.general(event.general)}
        case ExtraGameSettled():
            opening = _("An extra game lapses unconfirmed.") if event.game.awaiting else _("An extra game.")
        case LateExtraGameEntered():
            opening = _("The director rules on an extra game of round %(round)s.") % {"round": event.round}
        case ExtraGameChanged():
            opening = _what_was_done(event) % {"general": voice.general(event.general)}
    return terms.sentences(opening, describe_game(event.game, voice), event.game.note and f"“{event.game.note}”")


def _what_was_done(event: ExtraGameChanged) -> str:
    if event.general is None:
        return _("The director rules on an extra game.")
    is_author = event.general == event.game.author
    if event.game.credit is Credit.NOTHING:
        return _("%(general)s withdraws an extra game.") if is_author else _("%(general)s denies an extra game.")
    return _("%(general)s reports an extra game.") if is_author else _("%(general)s confirms an extra game.")


def extra_game_rules(rules: Ruleset) -> Iterator[tuple[Rule, str, str]]:
    reported = {
        Credit.NOTHING: "",
        Credit.RECORD: _("Players can report one too, as a friendly, and it stands once every other side confirms it."),
        Credit.PLAYED: _("Players can report one too. Once every other side confirms it, they have all played."),
        Credit.VICTORY: _(
            "Players can report one too. Once every other side confirms it, they have all played, and its winners "
            "have a victory."
        ),
    }
    yield (
        Rule.EXTRA_GAMES,
        _("Extra games"),
        terms.sentences(
            _(
                "The director can record a game that the round did not schedule, such as two against two, and say "
                "whether it is a friendly, counts as having played, or also counts for a victory."
            ),
            reported[rules.extra_games],
            _(
                "It wins no land, and changes no army. A general scores one victory in a round at most, and an "
                "extra game scores it only against a rival whom they have not yet beaten in one."
            ),
            rules.has_resources and _("Playing and winning still pay once a round."),
        ),
    )
    yield (
        Rule.VOLUNTEERS,
        _("Volunteers"),
        _(
            "Where a battle has a side with no active general, another general may play that side. If the game is "
            "played, the volunteer has played in that round, and gains nothing else by it."
        ),
    )


def extra_game_options() -> dict[str, Option]:
    return {
        "extra_games": Option(
            _("Extra games that players report"),
            _("A second game, two against two, or three at a table. You can always record one yourself."),
        )
    }


def extra_refusal_texts() -> dict[str, str]:
    return {
        "no_extra_games": _("In this league only the director records extra games."),
        "not_in_extra_game": _("Only one of its players can report or answer an extra game."),
        "too_many_extra_games": _("You can enter at most %(limit)s extra games in a round."),
        "no_such_extra_game": _("There is no such extra game in that round."),
        "extra_game_closed": _("That game is already settled. Only the director can change it now."),
        "extra_game_sides": _("A game has from 2 to %(limit)s sides, with up to %(count)s generals on each."),
        "plays_twice": _("%(general)s cannot play twice in one game."),
        "no_such_side": _("The winner must be one of the sides that played."),
        "needs_no_volunteer": _("Both sides of this battle have an active general, so it needs no volunteer."),
    }
