"""Why a game, a claim or a new site is refused, and what to do instead."""

from estandarte.campaign.citations import Rule
from estandarte.i18n import _


def challenge_objection_text(code: str, rule: str) -> str | None:
    """None unless it is a challenge league's. Several codes are marching's too: the rule cited tells them apart."""
    if rule == Rule.LISTS:
        return {
            "no_such_banner": _("There is no such army."),
            "over_points": _("The list has %(points)s points, and games are played at %(limit)s."),
            "one_commander": _("The list needs exactly one commander."),
        }.get(code)
    if rule not in (Rule.CHALLENGES, Rule.STAKES, Rule.CLAIMS, Rule.NEW_SITES):
        return None
    texts = challenge_objection_texts()
    if rule == Rule.CLAIMS:
        texts |= {
            "allied": _("%(square)s already belongs to this general, or to someone on their side."),
            "cannot_afford": _("Claim points needed for %(square)s: %(needed)s. Points left: %(available)s."),
        }
    return texts.get(code)


def challenge_objection_texts() -> dict[str, str]:
    return {
        "inactive": _("%(general)s is inactive. The director can reactivate the faction."),
        "allied": _("A game needs two rivals, and not two generals on the same side."),
        "absent": _("%(general)s has declared an absence from this round."),
        "too_many_games": _(
            "%(general)s has reached the limit of games and open challenges for a round (%(available)s)."
        ),
        "off_map": _("%(square)s is not on the map."),
        "not_land": _("%(square)s is not land, so nobody can hold it."),
        "not_theirs": _("%(square)s belongs to %(general)s, and can be staked only in a challenge to them."),
        "stake_not_neutral": _("For now only neutral places can be staked, and %(square)s belongs to %(general)s."),
        "stake_not_held": _("For now only places that someone holds can be staked, and %(square)s is neutral."),
        "truce": _("%(square)s is %(general)s's home city, which cannot be won until round %(available)s."),
        "immune": _("%(general)s is inactive, and in this league an inactive general's land cannot be attacked."),
        "out_of_reach": _("%(square)s is out of reach. Choose a place next to your own land or a teammate's."),
        "already_staked": _("%(square)s is already at stake in another game this round."),
        "stakes_barred": _(
            "A staked game against %(general)s went unplayed last round. This round the two can only play for no stake."
        ),
        "just_taken": _("%(square)s has just gone to %(general)s, and changes hands only once in a close."),
        "not_beaten": _("%(square)s belongs to %(general)s, and can be claimed only after beating them this round."),
        "not_own_square": _("%(square)s is not this general's own. Build on a place already won."),
        "already_built": _("%(square)s already has a construction or a site."),
        "wrong_terrain": _("The ground at %(square)s does not suit that construction."),
        "cannot_afford": _("It costs %(needed)s resources, and the treasury has %(available)s to spare."),
    }


def challenge_refusal_texts() -> dict[str, str]:
    return {
        "no_challenges": _(
            "This league has no challenges, claims or sites without a banner: its land is won by marching."
        ),
        "no_marching": _("This league has no banners or raids: its games are made by challenge, one at a time."),
        "mode_is_fixed": _("How land is won cannot change once a league has started."),
        "no_such_challenge": _("There is no such challenge this round."),
        "number_taken": _("This round already has a game or a challenge with the number %(number)s."),
        "not_challenged": _("Only the general who was challenged can answer."),
        "not_challenger": _("Only the general who made it can withdraw it."),
        "challenge_closed": _("That challenge has already been answered, or is no longer open."),
        "already_offered": _("A general has one open offer at a time. Withdraw the other first."),
        "too_many_challenges": _("A general makes at most %(limit)s challenges and offers in a round."),
        "game_not_played": _("Only a game that was played can be reported without a challenge."),
        "decline_after_check": _(
            "Wait until the first challenges are checked: only then is it known whether declining this one is "
            "a forfeit."
        ),
        "early_days_open": _("The round cannot close until its first challenges have been checked."),
        "early_days_over": _("This round has no first challenges waiting to be checked."),
        "answers_not_due": _("Generals have %(hours)s hours to answer, from when the first challenges are checked."),
        "claim_list_too_long": _("A list of claims has at most %(limit)s places."),
    }
