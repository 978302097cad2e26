"""Why a command about heroes was refused."""

from estandarte.i18n import _


def hero_refusal_texts() -> dict[str, str]:
    return _of_lists() | _of_rewards() | _of_tallies() | _of_the_forge()


def _of_lists() -> dict[str, str]:
    return {
        "no_such_fighter": _("This general has no hero or unit called “%(name)s”."),
        "list_too_long": _("A list has at most %(limit)s entries."),
        "company_too_large": _("A general can keep at most %(limit)s heroes and units. Bring some back from reserve."),
        "name_length": _("Every name needs from 1 to %(limit)s characters."),
        "negative_points": _("%(name)s cannot be worth less than 0 points."),
        "listed_twice": _("%(name)s is already in a list. A hero or unit serves under one banner, once."),
        "bearer_stays_character": _("%(name)s bears a forged item, and so cannot become a unit."),
        "bearer_keeps_rank": _("%(name)s bears “%(item)s”, whose grade needs a higher role. Keep the one they had."),
        "over_points": _("The list has %(points)s points, and this banner fields at most %(limit)s."),
        "over_battle_points": _("The list has %(points)s points, and in this battle you field at most %(limit)s."),
        "over_help_points": _("The list takes %(points)s points from the banner that helps, which sends %(limit)s."),
        "banner_is_elsewhere": _("%(name)s cannot come: their banner is not at this battle."),
        "role_is_the_banners": _("%(name)s keeps the role that they have in their banner's list. Change it there."),
        "one_commander": _("The main banner's list needs exactly one commander."),
        "commander_leads_main": _("The commander goes with the main banner, and no other."),
        "too_few_fast": _(
            "In this banner, one point in %(share)s must be fast or scouting troops. "
            "This list has %(fast)s of %(points)s."
        ),
        "scouts_with_machines": _("This banner takes no war machines."),
        "too_few_machines": _("This banner needs at least %(limit)s war machines. This list has %(count)s."),
    }


def _of_rewards() -> dict[str, str]:
    return {
        "no_such_achievement": _("There is no achievement called “%(name)s”."),
        "achievement_not_open": _("%(name)s cannot earn that: some achievements are for units or characters only."),
        "too_few_feats": _("An achievement costs %(limit)s feats. %(name)s: %(count)s so far."),
        "too_few_achievements": _(
            "A permanent reward takes %(limit)s different achievements. %(name)s: %(count)s so far."
        ),
        "has_permanent": _("%(name)s: there is a permanent reward already, and there can be only one."),
        "reward_not_held": _("%(name)s: that reward was never earned, or has been spent."),
        "no_such_quest": _("There is no quest called “%(name)s”."),
    }


def _of_tallies() -> dict[str, str]:
    return {
        "not_played": _("Feats, achievements, wounds and quest points come only from a game reported as played."),
        "did_not_fight": _("%(name)s is not among those who fought."),
        "banner_did_not_fight": _("%(name)s is not in the list of a banner that fought this battle."),
        "entered_twice": _("The same thing is entered twice."),
        "not_a_character": _("%(name)s is a unit. Only characters roll for wounds and fight challenges."),
        "impossible_roll": _("A wound roll goes from 1 to %(limit)s."),
        "commander_fell": _("The commander cannot both survive and be among the fallen."),
        "impossible_challenge": _("A challenge needs one character from each side."),
        "challenges_conflict": _(
            "These challenges contradict each other or the opponent's. If theirs are wrong, dispute the report."
        ),
        "roll_stands": _("The wound of %(name)s has been rolled, and stands. Only the director can strike it."),
        "tally_is_final": _("The report is final. You can add to your side, but only the director can change it."),
        "already_rerolled": _("This battle's one re-roll has been used."),
        "did_not_fall": _("%(name)s did not fall in this battle, so there is no roll to repeat."),
        "same_dice": _("A roll of the site's dice is repeated with the site's dice."),
    }


def _of_the_forge() -> dict[str, str]:
    return {
        "no_such_grade": _("The Forge has no grade called “%(name)s”."),
        "no_such_category": _("There is no category of item called “%(name)s”."),
        "equal_parts": _("The Forge needs two different items, and these are the same."),
        "different_categories": _("The Forge needs two items of the same category."),
        "no_reforging": _("“%(name)s” is a forged item, and cannot be forged again."),
        "item_exists": _("There is already a forged item called “%(name)s”."),
        "unworthy_bearer": _("%(name)s cannot bear an item of that grade. Choose another bearer or a lower grade."),
        "too_few_resources": _("That costs %(cost)s, and the treasury holds %(resources)s."),
    }
