"""Why an order was refused, halted, pinned or turned away, and what to do instead."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.orders import Objection, OrderKind
from estandarte.campaign.resolution import OrderResolved, Outcome
from estandarte.i18n import _, gettext_noop
from estandarte.narration.campaign.challenges.refusals import challenge_objection_text, challenge_objection_texts
from estandarte.narration.campaign.kind_labels import building_needs
from estandarte.narration.campaign.kind_names import any_of
from estandarte.narration.campaign.voice import Voice

MARCHING_OBJECTIONS = {
    "banner_locked": gettext_noop("This banner is in a postponed battle, and holds its position until the close."),
    "square_locked": gettext_noop("Square %(square)s is locked by a postponed battle until the close. Go round it."),
    "place_locked": gettext_noop("%(place)s is at stake in a postponed game, so nobody can claim it yet."),
    "no_such_banner": gettext_noop("There is no such banner."),
    "inactive": gettext_noop("An inactive general gives no orders. Ask the director to reactivate the faction."),
    "off_map": gettext_noop("Square %(square)s is not on the map."),
    "not_adjacent": gettext_noop("Square %(square)s is not next to the one before it. Give every square of the route."),
    "repeats_square": gettext_noop("The route comes back to %(square)s. Go through each square once at most."),
    "water": gettext_noop("Square %(square)s is water, which is entered only from %(embarking)s that one holds."),
    "impassable": gettext_noop("Square %(square)s is impassable, and no banner ever enters it. Go round it."),
    "no_such_construction": gettext_noop("This league has no such construction."),
    "zone_of_control": gettext_noop(
        "Square %(square)s is closed by %(zone)s of %(general)s's. Go round the zone, or attack its centre."
    ),
    "occupied": gettext_noop("A banner of %(general)s stands on %(square)s, and no route may enter it. Go round it."),
    "garrisoned": gettext_noop("%(general)s has a garrison on %(square)s. Go round it, or charge it."),
    "too_far": gettext_noop(
        "Reaching %(square)s takes %(needed)s movement, and this banner has %(available)s. Shorten the route."
    ),
    "out_of_reach": gettext_noop(
        "No open route reaches %(square)s with %(available)s movement. Choose a marked square."
    ),
    "no_target": gettext_noop("There is no rival banner or garrison on %(square)s to charge. Move there instead."),
    "allied": gettext_noop(
        "%(general)s, on %(square)s, is an ally. End the alliance first; that takes effect at a close."
    ),
    "truce": gettext_noop(
        "Square %(square)s is %(general)s's home city, which cannot be charged until round %(available)s."
    ),
    "immune": gettext_noop(
        "%(general)s is inactive, and in this league an inactive general's land cannot be attacked."
    ),
    "too_many_charges": gettext_noop("A general makes one charge a round. A second banner can support it instead."),
    "not_own_square": gettext_noop("Square %(square)s is not this general's own. Build on a square already conquered."),
    "already_built": gettext_noop("Square %(square)s already has a construction or another site."),
    "wrong_terrain": gettext_noop("That cannot be built on %(square)s. %(needs)s"),
    "cannot_afford": gettext_noop("It costs %(needed)s resources, and the treasury has %(available)s to spare."),
    "nothing_to_raze": gettext_noop("Only a captured construction, built by someone else, can be razed."),
    "charged": gettext_noop("Pinned on %(place)s by %(general)s's charge, so any order lapses, at no cost."),
    "target_engaged": gettext_noop("Turned away from %(place)s: it was already in a battle with %(general)s."),
    "already_defending": gettext_noop("Turned away from %(place)s: %(general)s already defends one battle this round."),
    "no_charge_to_support": gettext_noop(
        "Turned away from %(place)s: no charge of this general's made a battle there."
    ),
    "already_supported": gettext_noop("Turned away from %(place)s: an older banner already supports that charge."),
    "charge_route": gettext_noop("Halted before %(place)s: it lies on the route of %(general)s's charge."),
    "routes_cross": gettext_noop(
        "Two of your routes go through %(square)s. The banner that gets there later will halt."
    ),
    "allied_land": gettext_noop("Square %(square)s belongs to your ally %(general)s, and passing through conquers it."),
    "charged_twice": gettext_noop(
        "Two of your banners charge %(square)s, and only one can fight there. Make one a support."
    ),
    "no_building": gettext_noop("This league has no such order. A banner moves, charges, supports or holds."),
    "support_alone": gettext_noop(
        "None of your banners charges %(square)s. Without a charge, this one will stop short."
    ),
    "site_paused": gettext_noop("Work on the site at %(square)s stops for any round without a build order."),
}


def explain_objection(objection: Objection, voice: Voice, author: str | None = None) -> str:
    """`author` is the general who gave the order."""
    text = _beaten(objection, voice, author) if objection.code == "beaten" else _usual_text(objection.code)
    rules = voice.state.rules
    text = challenge_objection_text(objection.code, objection.rule) or text
    if (objection.available or 1) > 1:
        text = _over_a_limit().get(objection.code, text)
    if objection.rule is Rule.TEAMS:
        text = _("%(general)s, on %(square)s, is a teammate. Choose another target.")
    return text % {
        "zone": any_of(rules.constructions_with[ConstructionTrait.ZONE], rules),
        "embarking": any_of(rules.constructions_with[ConstructionTrait.EMBARKING], rules),
        "needs": building_needs(objection.construction, rules),
        "square": objection.square,
        "place": objection.square and voice.place(objection.square),
        "general": voice.general(objection.general),
        "author": voice.general(author),
        "needed": objection.needed,
        "available": objection.available,
    }


def _usual_text(code: str) -> str:
    return _(MARCHING_OBJECTIONS[code]) if code in MARCHING_OBJECTIONS else challenge_objection_texts()[code]


def _over_a_limit() -> dict[str, str]:
    """For a league that allows more than one."""
    return {
        "too_many_charges": _("A general makes at most %(available)s charges a round. This banner can support one."),
        "already_defending": _("Turned away from %(place)s: %(general)s already defends %(available)s battles."),
    }


def _beaten(objection: Objection, voice: Voice, author: str | None) -> str:
    if objection.general == author:
        return _("Halted before %(place)s: another banner of the same general got there first.")
    if objection.needed == objection.available:
        return _("Halted before %(place)s: both needed %(needed)s movement, and %(general)s had the initiative.")
    if author == voice.listener:
        return _("Halted before %(place)s: %(general)s got there with %(available)s movement, you needed %(needed)s.")
    return _(
        "Halted before %(place)s: %(general)s got there with %(available)s movement, %(author)s needed %(needed)s."
    )


def describe_order_outcome(event: OrderResolved, voice: Voice) -> str:
    """The fate of one order, in a sentence or three."""
    sentences = [explain_objection(event.reason, voice, event.general)] if event.reason else []
    if event.outcome is Outcome.REFUSED and event.start:
        sentences.append(_("The banner holds its position."))
    if event.entered:
        sentences.append(_("Marched through %(squares)s.") % {"squares": voice.places(event.entered)})
    if event.halt:
        sentences.append(explain_objection(event.halt, voice, event.general))
    if event.waiting:
        sentences.append(_("If it charges next round, it goes ahead of those that have waited less."))
    return " ".join(sentences) or _as_ordered(event) % {"place": event.start and voice.place(event.start)}


def _as_ordered(event: OrderResolved) -> str:
    if event.order is None or event.order.kind is OrderKind.HOLD:
        return _("Holds its position on %(place)s.")
    if event.order.route:
        return _("Joins battle, and stays on %(place)s until the close.")
    return _("Works on %(place)s. The round's work counts at the close.")
