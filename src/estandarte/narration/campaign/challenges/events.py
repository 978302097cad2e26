"""The events of a challenge league as sentences."""

from estandarte.campaign.challenges import games, plans, spoils, steps
from estandarte.campaign.state import Battle, BattleKind, ChallengeStatus, GameChallenge, Side
from estandarte.i18n import _, ngettext
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.objections import explain_objection
from estandarte.narration.campaign.voice import Voice

OfAChallenge = games.ChallengeIssued | games.ChallengeAccepted | games.ChallengeChecked | games.ChallengeEnded
OfTheRound = steps.ChallengesOpened | steps.EarlyDaysEnded | steps.StakesBarred
OfTheSpoils = spoils.StakeWithheld | spoils.ClaimPointsEarned | spoils.Claimed
OfAPlan = plans.PlanOpened | plans.ClaimFailed | plans.SiteRefused


def describe_stake(stake: int | None, voice: Voice) -> str:
    return _("At stake: %(place)s.") % {"place": label_place(stake, voice)} if stake else ""


def describe_challenge_event(event: OfAChallenge, voice: Voice) -> str:
    challenge, remarks = event.challenge, []
    match event:
        case games.ChallengeIssued():
            waits = [_("It will be checked with the round's other first challenges.")] * challenge.is_waiting
            return " ".join((describe_challenge(challenge, voice), *waits))
        case games.ChallengeAccepted() if challenge.report:
            text = _("%(opponent)s agrees that the game against %(general)s was played.")
        case games.ChallengeAccepted() if challenge.offer:
            text = _("%(opponent)s takes up %(general)s's offer of a game.")
        case games.ChallengeAccepted():
            text = _("%(opponent)s accepts %(general)s's challenge.")
        case games.ChallengeChecked() if event.objection:
            text = _("%(general)s's challenge to %(opponent)s is refused.")
            remarks = [explain_objection(event.objection, voice)]
        case games.ChallengeChecked():
            text = _("%(general)s's challenge to %(opponent)s stands.")
            remarks = [describe_stake(challenge.stake, voice)]
            if challenge.binding and not challenge.accepted:
                remarks.append(_("Declining it, or not answering in time, is a forfeit."))
        case games.ChallengeEnded():
            return describe_ending(challenge, voice)
    return _with_names(text, challenge, voice, *remarks)


def describe_challenge(challenge: GameChallenge, voice: Voice) -> str:
    remarks = _reported_result(challenge, voice), describe_stake(challenge.stake, voice)
    return _with_names(_issued(challenge), challenge, voice, *remarks)


def describe_ending(challenge: GameChallenge, voice: Voice) -> str:
    """Of one that led to no game."""
    return _with_names(_ended(challenge), challenge, voice)


def _with_names(text: str, challenge: GameChallenge, voice: Voice, *remarks: str) -> str:
    names = {"general": voice.general(challenge.challenger), "opponent": voice.general(challenge.opponent)}
    return " ".join(part for part in (text % names, *remarks) if part)


def _issued(challenge: GameChallenge) -> str:
    if challenge.offer and challenge.opponent:
        return _("%(opponent)s takes up %(general)s's offer of a game.")
    if challenge.offer:
        return _("%(general)s offers a game to anyone.")
    if challenge.report:
        return _("%(general)s reports a game played against %(opponent)s.")
    return _("%(general)s challenges %(opponent)s.")


def _reported_result(challenge: GameChallenge, voice: Voice) -> str:
    if challenge.report is None:
        return ""
    battle = Battle(challenge.number, BattleKind.CHALLENGE, tuple(Side(general, 0) for general in challenge.generals))
    return f"{voice.result(battle, challenge.report.result)}."


def _ended(challenge: GameChallenge) -> str:
    if challenge.opponent is None:
        return {
            ChallengeStatus.WITHDRAWN: _("%(general)s withdraws the offer of a game."),
            ChallengeStatus.CANCELLED: _("The director cancels %(general)s's offer of a game."),
            ChallengeStatus.LAPSED: _("Nobody took up %(general)s's offer of a game."),
        }[challenge.status]
    if challenge.report and challenge.status is ChallengeStatus.DECLINED:
        return _("%(opponent)s does not recognise the game that %(general)s reported.")
    return {
        ChallengeStatus.REFUSED: _("%(general)s's challenge to %(opponent)s is refused."),
        ChallengeStatus.DECLINED: _("%(opponent)s declines %(general)s's challenge."),
        ChallengeStatus.IGNORED: _("%(opponent)s has not answered %(general)s's challenge in time."),
        ChallengeStatus.WITHDRAWN: _("%(general)s withdraws the challenge to %(opponent)s."),
        ChallengeStatus.CANCELLED: _("The director cancels %(general)s's challenge to %(opponent)s."),
        ChallengeStatus.LAPSED: _("%(general)s's challenge to %(opponent)s lapses unanswered."),
    }[challenge.status]


def describe_round_event(event: OfTheRound, voice: Voice) -> str:
    match event:
        case steps.ChallengesOpened(early_days=True):
            return _("Challenges are open. The first ones will be checked together.")
        case steps.ChallengesOpened():
            return _("Challenges are open.")
        case steps.EarlyDaysEnded():
            return _("The first challenges are checked, in initiative order. Later ones are checked as they come.")
        case steps.StakesBarred():
            text = _("%(pair)s left a staked game unplayed, and cannot stake against each other in round %(round)s.")
            return text % {"pair": terms.listed(map(voice.general, (event.general, event.other))), "round": event.round}


def describe_spoils_event(event: OfTheSpoils, voice: Voice) -> str:
    general = voice.general(event.general)
    match event:
        case spoils.StakeWithheld():
            text = _(
                "%(general)s does not win %(place)s: %(loser)s has forfeited to them before, and does not hold it."
            )
            return text % {
                "general": general,
                "place": describe_place(event.square, voice),
                "loser": voice.general(event.loser),
            }
        case spoils.ClaimPointsEarned():
            text = ngettext(
                "%(general)s has %(points)s claim point.", "%(general)s has %(points)s claim points.", event.points
            )
            return text % {"general": general, "points": event.points}
        case spoils.Claimed():
            text = ngettext(
                "%(general)s claims %(place)s for %(points)s point.",
                "%(general)s claims %(place)s for %(points)s points.",
                event.cost,
            )
            return text % {"general": general, "place": describe_place(event.square, voice), "points": event.cost}


def describe_plan_event(event: OfAPlan, voice: Voice) -> str:
    """To anyone but its author it says nothing of the plan, should a page forget to leave it out."""
    if voice.listener != event.general:
        return _("Only its author can read this.")
    match event:
        case plans.PlanOpened():
            return describe_plan(event.plan, voice)
        case plans.ClaimFailed():
            failure = _("The claim on %(place)s fails.") % {"place": describe_place(event.square, voice)}
        case plans.SiteRefused():
            failure = _("No works begin on %(place)s.") % {"place": describe_place(event.site.square, voice)}
    return f"{failure} {explain_objection(event.objection, voice)}"


def describe_plan(plan: plans.Plan, voice: Voice) -> str:
    places = terms.listed(describe_place(square, voice) for square in plan.claims)
    sentences = [_("Claims, in order: %(places)s.") % {"places": places} if places else _("No claims.")]
    if plan.site:
        site = {
            "place": describe_place(plan.site.square, voice),
            "kind": terms.construction(plan.site.kind, voice.state.rules),
        }
        sentences.append(_("Works to begin on %(place)s: %(kind)s.") % site)
    return " ".join(sentences)


def label_place(square: int, voice: Voice) -> str:
    """For where nothing else says that a number is a place's."""
    return describe_place(square, voice) if voice.place_name(square) else _("square %(number)s") % {"number": square}


def describe_place(square: int, voice: Voice) -> str:
    return f"{name} ({square})" if (name := voice.place_name(square)) else str(square)
