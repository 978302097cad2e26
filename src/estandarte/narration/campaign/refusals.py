"""Why a command was refused."""

from estandarte.campaign.ruleset import KIND_TABLES, ConstructionKind, Feature, Meeting
from estandarte.campaign.state import Phase
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.adjustments import adjustment_refusal_texts
from estandarte.narration.campaign.amendments import amendment_refusal_texts
from estandarte.narration.campaign.challenges.refusals import (
    challenge_objection_text,
    challenge_objection_texts,
    challenge_refusal_texts,
)
from estandarte.narration.campaign.extra_games import extra_refusal_texts
from estandarte.narration.campaign.heroes.refusals import hero_refusal_texts
from estandarte.narration.campaign.heroes.terms import row_name
from estandarte.narration.campaign.kind_labels import building_needs
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.late_results import late_refusal_texts
from estandarte.narration.campaign.postponements import postponement_refusal_texts
from estandarte.narration.campaign.purchases import purchase_refusal_texts
from estandarte.narration.campaign.rescheduling import rescheduling_refusal_texts
from estandarte.narration.campaign.round_events import event_refusal_texts
from estandarte.narration.campaign.switches import setting_label, switch_refusal_texts, switched_off_text
from estandarte.narration.campaign.teams import team_refusal_texts
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal


def explain_refusal(refusal: Refusal, voice: Voice) -> str:
    details = dict(refusal.details)
    for key in details.keys() & {"general", "other"}:
        details[key] = voice.general(str(details[key]))
    if "phase" in details:
        details["phase"] = terms.phase(Phase(str(details["phase"])), voice.state.rules)
    if refusal.code == "switched_off":
        details["feature"] = switched_off_text(Feature(str(details["feature"])))
    if refusal.code in ("setting_is_fixed", "needs_marching"):
        details["setting"] = setting_label(str(details["setting"]))
    if refusal.code == "cannot_flee" and voice.state.rules.flight_from_assault:
        return _("Only a banner that was charged can flee, and not from a mutual charge. A garrison alone cannot.")
    if refusal.code == "cannot_flee" and voice.state.rules.meeting is Meeting.BATTLE:
        return _("Only a charged defender can flee, and only from a field battle that was not a mutual charge.")
    if refusal.code == "wrong_terrain":
        details["needs"] = building_needs(ConstructionKind.of(str(details["construction"])), voice.state.rules)
    if family := KIND_TABLES.get(str(details.get("table"))):
        details["row"] = name_of(family.of(str(details["row"])), voice.state.rules).text
    elif refusal.code == "row_in_use":
        details["row"] = row_name(getattr(voice.state.rules, str(details["table"])), str(details["row"]))
    return (challenge_objection_text(refusal.code, refusal.rule) or refusal_texts()[refusal.code]) % details


def refusal_texts() -> dict[str, str]:
    return (
        challenge_objection_texts()
        | challenge_refusal_texts()
        | _of_the_calendar()
        | _of_battles()
        | _of_realms()
        | _of_boards()
        | _of_starting()
        | _of_the_playoff()
        | hero_refusal_texts()
        | adjustment_refusal_texts()
        | late_refusal_texts()
        | extra_refusal_texts()
        | amendment_refusal_texts()
        | event_refusal_texts()
        | team_refusal_texts()
        | purchase_refusal_texts()
        | postponement_refusal_texts()
        | rescheduling_refusal_texts()
        | switch_refusal_texts()
    )


def _of_the_calendar() -> dict[str, str]:
    return {
        "wrong_phase": _("That cannot be done now. The league is at: %(phase)s."),
        "no_such_round": _("There is no round %(round)s."),
        "no_calendar": _("This campaign has no calendar."),
        "extension_limit": _("That is more than a round may be extended. Days left to give: %(left)s."),
        "break_length": _("A break lasts from 1 to %(limit)s days."),
        "dispute_open": _("The round cannot close while a result is disputed. The director must rule on it first."),
        "absence_too_late": _("The games of round %(round)s are already made. Declare an absence before then."),
        "too_many_absences": _("No declared absence is left. The limit for a season is %(limit)s."),
    }


def _of_battles() -> dict[str, str]:
    return {
        "no_such_battle": _("There is no such battle this round."),
        "not_in_battle": _("Only the generals in a battle can do that."),
        "already_reported": _("This battle already has a report. Confirm it, dispute it or ask the director."),
        "cannot_flee": _("Only the defender can flee, and only from a field battle that was not a mutual charge."),
        "already_stood": _("The defender has already chosen to stand."),
        "too_late_to_flee": _("The time to flee ended %(hours)s hours after the resolution. The battle stands."),
        "flight_is_declared": _("A flight is not reported: the defender declares it."),
        "impossible_result": _("This battle cannot end that way."),
        "commander_did_not_fight": _(
            "Only a commander who fought can have survived: in a game that was played and, on the map, "
            "with the main banner there."
        ),
        "survival_is_settled": _("The result is final, so only the director can add that your commander survived."),
        "nothing_to_reopen": _("This battle has no report, so it is open already."),
        "no_time_to_report": _(
            "The close is due, so nobody would have time to report. Extend the round first, or rule on the battle."
        ),
        "nothing_to_answer": _("There is no report from the opponent to answer."),
        "report_changed": _("The report has changed since you read it. Read it again before you answer."),
        "result_is_final": _("This result is final. Only the director can change it."),
        "no_such_banner": _("There is no such banner."),
        "nobody_to_reinforce": _("No banner or garrison is fighting on %(square)s."),
        "not_an_ally": _("Only a general's own banners and an active ally's can lend points."),
        "not_next_to_battle": _("The banner must stand next to %(square)s to lend points."),
        "banner_committed": _("That banner is already fighting or lending points this round."),
        "already_helped": _("That side already has help, and can take it from one banner only."),
        "pairing_size": _("A pairing has two generals, and a raid one."),
        "cannot_be_paired": _("%(general)s cannot be paired: they have another game, or are inactive or absent."),
    }


def _of_realms() -> dict[str, str]:
    return {
        "no_such_general": _("There is no general called “%(name)s”."),
        "one_main": _("A general has exactly one main banner."),
        "own_ally": _("An alliance needs two different generals."),
        "too_many_allies": _(
            "%(general)s would be over the limit of alliances and offers (%(limit)s). End or withdraw one first."
        ),
        "narrative_range": _("Narrative points for %(general)s must be from 0 to %(limit)s."),
    }


def _of_boards() -> dict[str, str]:
    return {
        "region_count": _("A map has from 1 to %(limit)s regions."),
        "border_count": _("A map has at most %(limit)s borders."),
        "border_without_region": _(
            "Region %(region)s cannot border on %(neighbour)s: the regions are numbered from 1 to %(count)s."
        ),
        "border_with_itself": _("Region %(region)s cannot border on itself."),
        "border_to_no_pin": _("A border needs a region on each side, and one of these has been moved or removed."),
        "region_gone": _("That region has been moved or removed, so the change was left out."),
        "corner_gone": _("That outline has changed meanwhile. Try again."),
        "corner_shared": _("Three regions meet at that corner, so it can be moved but not taken out."),
        "layout_shape": _("Pins go with regions, and a fitted grid with squares or hexagons."),
        "layout_size": _("Each side of the picture must have from 1 to %(limit)s pixels."),
        "layout_cell": _(
            "A cell of the grid must measure at least %(least)s pixels, "
            "and be at most %(stretch)s times as long as it is wide."
        ),
        "layout_origin": _("The grid begins too far from the picture."),
        "layout_pin_count": _("Each region needs one pin. Regions: %(regions)s. Pins: %(pins)s."),
        "layout_outside": _("The pin or the outline of region %(region)s is outside the picture."),
        "layout_no_room": _("Region %(region)s has no room left. Move its pin, or change the outline that covers it."),
        "layout_crossed": _("The outline of region %(region)s crosses itself."),
        "layout_corner_count": _("The outlines can have at most %(limit)s corners in all."),
        "place_name_length": _("The name of %(square)s is too long. The limit is %(limit)s characters."),
        "place_note_length": _("The note on %(square)s is too long. The limit is %(limit)s characters."),
        "place_figure_range": _("The Renown and the income of %(square)s must be from 0 to %(limit)s."),
        "place_figure_not_on_land": _("%(square)s is not land, so nobody could hold it for its Renown or income."),
    }


def _of_starting() -> dict[str, str]:
    return {
        "general_count": _("A campaign has from 1 to %(limit)s generals."),
        "general_repeated": _("%(general)s is named twice."),
        "off_map": _("Square %(square)s is not on the map."),
        "square_taken": _("Square %(square)s cannot be %(general)s's: it is %(other)s's."),
        "water_not_owned": _("Square %(square)s is water, which is never owned."),
        "impassable": _("Square %(square)s is impassable: nobody owns it or stands on it."),
        "no_such_kind": _("These rules have no “%(name)s”. They have: %(kinds)s."),
        "two_banners": _("Square %(square)s would hold two banners."),
        "wrong_terrain": _("That cannot be built on %(square)s. %(needs)s"),
        "site_on_construction": _("Square %(square)s cannot hold both a site and a finished construction."),
        "site_progress": _(
            "The site on %(square)s can have from 0 to %(limit)s rounds done. With more it is finished."
        ),
        "generals_out_of_range": _("A map is made for %(least)s to %(most)s generals."),
        "not_enough_land": _("There is not land enough for %(homes)s homes. Land squares: %(land)s."),
        "home_not_on_land": _("The home on %(square)s is not on land. Move it, or paint land there."),
        "home_taken": _("Square %(square)s has two homes. Move one of them."),
        "nothing_captured": _("Square %(square)s is listed as captured, but has no construction."),
    }


def _of_the_playoff() -> dict[str, str]:
    return {
        "bracket_drawn": _("The play-off is already drawn."),
        "tie_unsettled": _("The director must first settle the tie for the last place."),
        "choose_among_tied": _("Choose exactly %(count)s of the tied generals."),
        "no_match_to_play": _("%(general)s has no such game left to play."),
        "not_next_in_line": _("%(general)s is not next in line."),
    }
