"""A ruleset on one screen: what a newcomer needs before a first round. The rulebook has the rest."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from estandarte.campaign.ruleset import Meeting, Reach, Ruleset, Stakes, TeamRenown
from estandarte.campaign.state import PlaceDetails
from estandarte.i18n import _, ngettext, pgettext
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.terms import listed, sentences

MOST_KINDS_NAMED = 4


class Step(NamedTuple):
    icon: str
    title: str
    text: str


def how_to_play(rules: Ruleset, *, teams: bool = False, places: Iterable[PlaceDetails] = ()) -> list[Step]:
    special_places = any(place.renown for place in places)
    return [
        Step("crown", pgettext("how to play", "The aim"), _aim(rules, teams)),
        *(_challenges(rules, teams) if rules.has_challenges else _marching(rules)),
        *([Step("tower", pgettext("how to play", "Build"), _building(rules))] if rules.has_resources else []),
        Step("shield", pgettext("how to play", "Earn Renown"), _renown(rules, special_places)),
    ]


def _aim(rules: Ruleset, teams: bool) -> str:
    rounds = ngettext("%(count)s round", "%(count)s rounds", rules.rounds) % {"count": rules.rounds}
    if rules.places_to_win:
        text = _("Be the first to hold %(count)s squares, or hold the most after %(rounds)s.")
    elif rules.has_playoff:
        text = _("Be among the best %(best)s in Renown after %(rounds)s, and win the play-off.")
    else:
        text = _("Have the most Renown after %(rounds)s.")
    alone = text % {"count": rules.places_to_win, "best": rules.playoff_places, "rounds": rounds}
    if not teams:
        return alone
    together = {
        TeamRenown.MEAN: _("Give your team the best average Renown."),
        TeamRenown.SUM: _("Give your team the most Renown."),
    }
    return sentences(together[rules.team_renown], _("For a title of your own:"), alone[0].lower() + alone[1:])


def _marching(rules: Ruleset) -> Iterator[Step]:
    steps = max(1, rules.banners[rules.main_banner].budget // rules.easy_cost)
    reach = ngettext(
        "Your main banner moves one square, and takes it.",
        "Your main banner moves up to %(count)s squares, and takes them.",
        steps,
    )
    orders = _("Each round you have %(days)s to give your banners secret orders.")
    yield Step(
        "banner",
        pgettext("how to play", "March"),
        sentences(orders % {"days": _days(rules.order_days)}, reach % {"count": steps}),
    )
    yield Step(
        "swords",
        pgettext("how to play", "Fight"),
        sentences(
            _("Charge a rival, and you have %(days)s to play the game.") % {"days": _days(rules.battle_days)},
            rules.meeting is Meeting.BATTLE and _("Banners that meet fight too."),
            rules.has_pairings and _("With no battle, you are given an opponent."),
        ),
    )


def _challenges(rules: Ruleset, teams: bool) -> Iterator[Step]:
    games = (
        _("Challenge someone of another team, or report a game already played.")
        if teams
        else _("Challenge someone, or report a game already played.")
    )
    limit = (
        ngettext("One game every %(days)s.", "Up to %(count)s games every %(days)s.", rules.games_per_round)
        if rules.games_per_round
        else _("Play as many as you like: a round lasts %(days)s.")
    )
    figures = {"count": rules.games_per_round, "days": _days(rules.round_days)}
    yield Step("swords", pgettext("how to play", "Play"), sentences(games, limit % figures))
    yield Step("map", pgettext("how to play", "Win land"), sentences(_stakes(rules, teams), _claims(rules)))


def _stakes(rules: Ruleset, teams: bool) -> str:
    if rules.reach is Reach.ANYWHERE:
        stake = _("Stake any square on the game, and the winner takes it.")
    elif teams:
        stake = _("Stake a square next to your team's land, and the winner takes it.")
    else:
        stake = _("Stake a square next to your land, and the winner takes it.")
    limits = {
        Stakes.NEUTRAL: _("For now, only neutral ones."),
        Stakes.HELD: _("For now, only those that someone holds."),
        Stakes.NEUTRAL_FIRST: _("The neutral ones go first."),
    }
    return sentences(stake, limits.get(rules.stakes))


def _claims(rules: Ruleset) -> str:
    if not rules.has_claims:
        return ""
    text = _(
        "Results give points too (win %(win)s, draw %(draw)s, loss %(loss)s), to claim more in secret: "
        "%(neutral)s for a neutral square, %(conquest)s for a beaten rival's."
    )
    earned = {"win": rules.claim_win, "draw": rules.claim_draw, "loss": rules.claim_loss}
    return text % (earned | {"neutral": rules.claim_neutral, "conquest": rules.claim_conquest})


def _building(rules: Ruleset) -> str:
    names = (name_of(kind, rules) for kind in rules.construction_kinds)
    kinds = [name.plural if name.typed else name.plural.lower() for name in names]
    if len(kinds) > MOST_KINDS_NAMED:
        kinds[MOST_KINDS_NAMED - 1 :] = [pgettext("ending a list", "more")]
    return sentences(
        _("Each round brings resources for %(constructions)s.") % {"constructions": listed(kinds)},
        rules.has_extra_points and _("They also buy extra points for a game."),
    )


def _renown(rules: Ruleset, special_places: bool) -> str:
    figures = {"points": rules.square_renown, "victory": rules.victory_renown}
    others = {
        pgettext("source of Renown", "constructions"): True,
        pgettext("source of Renown", "special places"): special_places,
        pgettext("source of Renown", "heroes"): rules.has_heroes,
    }
    return sentences(
        _("Each square scores %(points)s, and one victory a round %(victory)s.") % figures,
        _("More comes from %(sources)s.") % {"sources": listed(name for name, counts in others.items() if counts)},
    )


def _days(count: int) -> str:
    return ngettext("%(count)s day", "%(count)s days", count) % {"count": count}
