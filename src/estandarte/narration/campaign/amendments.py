"""Changes to a running league's rules, in words."""

from typing import NamedTuple

from estandarte.campaign.amendments import AmendmentAnnounced, AmendmentWithdrawn, RulesAmended, announced
from estandarte.campaign.ruleset import USUAL_RULES, Ruleset
from estandarte.campaign.state import Amendment, AmendmentStatus, State
from estandarte.i18n import _
from estandarte.narration.campaign import ruleset_labels, terms
from estandarte.narration.campaign.kind_labels import kind_table_titles
from estandarte.narration.campaign.voice import Voice


class DescribedAmendment(NamedTuple):
    amendment: Amendment
    differences: list[ruleset_labels.RuleDifference]
    consequences: list[str]


class RuleChanges(NamedTuple):
    announced: list[DescribedAmendment]
    enacted: list[DescribedAmendment]  # the latest first
    differences: list[ruleset_labels.RuleDifference]  # from the usual rules


def rule_changes(state: State, usual: Ruleset = USUAL_RULES) -> RuleChanges:
    def described(amendment: Amendment) -> DescribedAmendment:
        rules = amendment.before, amendment.after
        return DescribedAmendment(amendment, ruleset_labels.differences(*rules), ruleset_labels.consequences(*rules))

    made = (each for each in state.amendments.values() if each.status is AmendmentStatus.IN_FORCE)
    return RuleChanges(
        [described(amendment) for amendment in announced(state) if not state.season_over],
        [described(each) for each in sorted(made, key=lambda each: -each.round) if each.before != each.after],
        ruleset_labels.published_differences(state.rules, usual),
    )


def describe_amendment(event: AmendmentAnnounced | AmendmentWithdrawn | RulesAmended, voice: Voice) -> str:
    amendment = event.amendment
    differences = ruleset_labels.differences(amendment.before, amendment.after)
    listed = "; ".join(_("%(label)s: from %(before)s to %(after)s") % each._asdict() for each in differences)
    fields = {"round": amendment.round, "changes": listed}
    match event:
        case AmendmentWithdrawn():
            return _("The change of rules announced for round %(round)s is withdrawn. %(changes)s.") % fields
        case AmendmentAnnounced():
            sentences = [_("The rules will change from round %(round)s. %(changes)s.") % fields]
            sentences += [f"“{amendment.note}”"] if amendment.note else []
        case RulesAmended():
            sentences = [_("New rules are in force from round %(round)s. %(changes)s.") % fields] if listed else []
            if event.spared:
                text = _("Left unchanged, because a row that was to be removed has since been used: %(tables)s.")
                titles = ruleset_labels.table_titles() | kind_table_titles()
                sentences.append(text % {"tables": terms.listed(titles[table] for table in event.spared)})
    return " ".join(sentences)


def amendment_refusal_texts() -> dict[str, str]:
    return {
        "amendment_too_soon": _("The rules of a round under way cannot change. Choose round %(round)s or a later one."),
        "nothing_amended": _("Those are the rules already in force."),
        "already_amended": _(
            "One of those figures or tables is already due to change from round %(round)s. Withdraw that change first."
        ),
        "season_too_short": _("A change from round %(round)s cannot leave the season with fewer rounds than that."),
        "amendment_after_the_end": _(
            "The season would end with round %(last)s, before a change of rules set for round %(round)s."
        ),
        "row_in_use": _("“%(row)s” is part of a hero's or an item's history. It can be edited, but not removed."),
        "kind_in_use": _("“%(row)s” is in use in this league. It can be edited, but not removed."),
        "terrain_on_map": _(
            "“%(row)s” is on the map, so it keeps its letter, and cannot change between land, water and impassable."
        ),
        "main_banner_stays": _("Which kind of banner is the main one cannot change once the league has started."),
        "too_many_kinds": _("A table has at most %(limit)s rows, counting those that are announced."),
        "not_announced": _("That change is already in force. Announce another to undo it."),
    }
