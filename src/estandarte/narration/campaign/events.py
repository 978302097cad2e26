"""Each event as a sentence."""

from functools import singledispatch

from estandarte.campaign import (
    alliances,
    amendments,
    attendance,
    banners,
    battles,
    calendar,
    close,
    founding,
    latecomers,
    pairing,
    places,
    playoff,
    purchases,
    renown,
    reports,
    resolution,
    settlement,
    territory,
    treasury,
    works,
)
from estandarte.campaign.adjustments.base import AdjustmentEvent
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Event
from estandarte.campaign.state import Ending, Phase, ReportStatus, general_of
from estandarte.i18n import _, ngettext
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.adjustments import describe_adjustment
from estandarte.narration.campaign.amendments import describe_amendment
from estandarte.narration.campaign.challenges import events as challenges
from estandarte.narration.campaign.extra_games import ExtraEvent, describe_extra_event
from estandarte.narration.campaign.heroes.events import describe_hero_event
from estandarte.narration.campaign.late_results import LateEvent, describe_late_event
from estandarte.narration.campaign.ledger import describe_ledger_line
from estandarte.narration.campaign.objections import describe_order_outcome
from estandarte.narration.campaign.postponements import PostponementEvent, describe_postponement
from estandarte.narration.campaign.rescheduling import describe_move, describe_weekday
from estandarte.narration.campaign.round_events import EventChange, describe_event_change
from estandarte.narration.campaign.teams import TeamEvent, describe_team_event
from estandarte.narration.campaign.voice import Voice

_NAMING_A_GENERAL = ("general", "other", "loser", "winner", "opponent", "absentee", "substitute")
_NAMING_A_PLACE = {"square": "place", "home": "home", "origin": "origin", "anchor": "anchor"}  # and its placeholder


@singledispatch
def describe_event(event: Event, voice: Voice) -> str:
    return describe_hero_event(event, voice)


def generals_concerned(event: Event) -> set[str]:
    """The generals that an event is about."""
    generals = {name for field in _NAMING_A_GENERAL if (name := getattr(event, field, None))}
    if banner := getattr(event, "banner", None):
        generals.add(general_of(banner))
    generals.update(getattr(event, "losers", {}).values())
    for game in ("battle", "challenge", "fought", "game"):
        if about := getattr(event, game, None):
            generals.update(getattr(about, "generals", ()))
    return generals


def _fill_in(text: str, event: Event, voice: Voice, **extra: object) -> str:
    """Fill a sentence with the event's fields, its generals, places and banner by name."""
    fields: dict[str, object] = {name: getattr(event, name) for name in event.__struct_fields__}
    fields |= {name: voice.general(getattr(event, name)) for name in _NAMING_A_GENERAL if name in fields}
    fields |= {key: voice.place(getattr(event, name)) for name, key in _NAMING_A_PLACE.items() if fields.get(name)}
    if banner := getattr(event, "banner", None):
        fields["banner"] = voice.whose_banner(banner)
    return text % (fields | extra)


describe_event.register(
    amendments.AmendmentAnnounced | amendments.AmendmentWithdrawn | amendments.RulesAmended, describe_amendment
)
describe_event.register(EventChange, describe_event_change)
describe_event.register(PostponementEvent, describe_postponement)


@describe_event.register
def _seated(event: founding.GeneralSeated, voice: Voice) -> str:
    text = _("%(general)s settles on %(home)s.") if event.home else _("%(general)s takes a seat, with no home.")
    if event.team:
        text += " " + _("Team: %(team)s.")
    return _fill_in(text, event, voice, team=voice.team(event.team))


@describe_event.register
def _joined_late(event: latecomers.JoinedLate, voice: Voice) -> str:
    return _fill_in(_("%(general)s joins the league, last in this round's initiative."), event, voice)


@describe_event.register
def _place_named(event: places.PlaceNamed, voice: Voice) -> str:
    text = _("%(square)s is now called %(name)s.") if event.name else _("%(square)s loses its name.")
    return _fill_in(text, event, voice)


@describe_event.register
def _place_annotated(event: places.PlaceAnnotated, voice: Voice) -> str:
    text = _("A note on %(square)s: “%(note)s”") if event.note else _("The note on %(square)s is taken away.")
    return _fill_in(text, event, voice)


describe_event.register(AdjustmentEvent, describe_adjustment)
describe_event.register(LateEvent, describe_late_event)
describe_event.register(ExtraEvent, describe_extra_event)
describe_event.register(TeamEvent, describe_team_event)
describe_event.register(challenges.OfAChallenge, challenges.describe_challenge_event)
describe_event.register(challenges.OfTheRound, challenges.describe_round_event)
describe_event.register(challenges.OfTheSpoils, challenges.describe_spoils_event)
describe_event.register(challenges.OfAPlan, challenges.describe_plan_event)


@describe_event.register
def _opened(event: close.RoundOpened, voice: Voice) -> str:
    order = ", ".join(map(voice.general, event.initiative))
    return _fill_in(_("Round %(round)s opens. Initiative: %(order)s."), event, voice, order=order)


@describe_event.register
def _closed(event: close.RoundClosed, voice: Voice) -> str:
    return _fill_in(_("Round %(round)s is closed."), event, voice)


@describe_event.register
def _revealed(event: resolution.OrdersRevealed, voice: Voice) -> str:
    return _fill_in(_("The orders of round %(round)s are revealed."), event, voice)


@describe_event.register
def _resolved(event: resolution.OrderResolved, voice: Voice) -> str:
    subject = voice.whose_banner(event.banner)
    return f"{subject}: {voice.order(event.order)}. {describe_order_outcome(event, voice)}"


@describe_event.register
def _scheduled(event: calendar.Scheduled, voice: Voice) -> str:
    ordering, schedule = event.phase is Phase.ORDERS, event.schedule
    early = _("The director resolved early.")
    if ordering or event.opening:
        early = _("The director closed early.")
    elif voice.state.rules.has_challenges:
        early = _("The director checked the first challenges early.")
    cause = {
        calendar.Timing.PLANNED: "",
        calendar.Timing.EXTENDED: ngettext(
            "The director extends the round by %(days)s day.",
            "The director extends the round by %(days)s days.",
            event.days,
        ),
        calendar.Timing.BREAK: ngettext(
            "The club takes a break of %(days)s day.", "The club takes a break of %(days)s days.", event.days
        ),
        calendar.Timing.RESUMED: describe_move(event),
        calendar.Timing.MOVED: describe_move(event),
        calendar.Timing.EARLY: early,
        calendar.Timing.DOWNTIME: _(
            "The server was down at the deadline, so the next phase starts late, at full length."
        ),
        calendar.Timing.HELD: _("A dispute held the close, so the next round starts late, at full length."),
    }[event.cause] % {"days": event.days}
    due = _("Orders are due %(when)s.") if ordering else _("The round closes %(when)s.")
    when = voice.moment(event.schedule.orders_due if ordering else event.schedule.close_due)
    sentences = [cause, event.note and f"“{event.note}”"]
    if schedule.challenges_due:
        sentences.append(
            _("The first challenges are checked %(when)s.") % {"when": voice.moment(schedule.challenges_due)}
        )
    if schedule.answers_due:
        sentences.append(
            _("Answers to binding challenges are due %(when)s.") % {"when": voice.moment(schedule.answers_due)}
        )
    return " ".join(part for part in (*sentences, due % {"when": when}, describe_weekday(event)) if part)


@describe_event.register
def _held(event: calendar.CloseHeld, voice: Voice) -> str:
    return _("The close is due, and waits for the director to rule on a disputed result.")


@describe_event.register
def _taken(event: territory.SquaresTaken, voice: Voice) -> str:
    squares = voice.places(event.squares, event.losers)
    return _fill_in(_("%(general)s takes %(squares)s."), event, voice, squares=squares)


@describe_event.register
def _captured(event: territory.ConstructionCaptured, voice: Voice) -> str:
    text = _("%(general)s captures a construction of %(loser)s's on %(place)s: %(kind)s.")
    return _fill_in(text, event, voice, kind=terms.construction(event.kind, voice.state.rules))


@describe_event.register
def _site_destroyed(event: territory.SiteDestroyed, voice: Voice) -> str:
    text = _("%(general)s destroys %(loser)s's unfinished %(kind)s on %(place)s.")
    return _fill_in(text, event, voice, kind=terms.construction(event.kind, voice.state.rules))


@describe_event.register
def _worked(event: works.SiteWorked, voice: Voice) -> str:
    text = _("%(general)s's works on %(place)s (%(kind)s) reach %(progress)s of %(rounds)s rounds.")
    if not event.progress:
        text = _("%(general)s begins works on %(place)s: %(kind)s.")
    return _fill_in(text, event, voice, kind=terms.construction(event.kind, voice.state.rules))


@describe_event.register
def _finished(event: works.ConstructionFinished, voice: Voice) -> str:
    text = _("%(general)s has a finished construction on %(place)s: %(kind)s.")
    return _fill_in(text, event, voice, kind=terms.construction(event.kind, voice.state.rules))


@describe_event.register
def _razed(event: works.ConstructionRazed, voice: Voice) -> str:
    text = _("%(general)s razes a construction on %(place)s: %(kind)s.")
    return _fill_in(text, event, voice, kind=terms.construction(event.kind, voice.state.rules))


@describe_event.register
def _booked(event: treasury.Booked, voice: Voice) -> str:
    text = _("%(general)s pays %(amount)s: %(purpose)s.")
    if event.amount >= 0:
        text = _("%(general)s receives %(amount)s: %(purpose)s.")
    reason = describe_ledger_line(event, voice.state.rules)
    reason = reason[0].lower() + reason[1:]
    return text % {"general": voice.general(event.general), "amount": abs(event.amount), "purpose": reason}


@describe_event.register
def _made(event: battles.BattleMade, voice: Voice) -> str:
    battle = event.battle
    text = _("%(kind)s on %(place)s: %(sides)s, at %(points)s points.")
    if not battle.on_map or voice.battlefield(battle):
        text = _("%(kind)s: %(sides)s, at %(points)s points.")
    points = terms.listed(dict.fromkeys(side.points for side in battle.sides))
    sides = voice.battle(battle)
    place = battle.square and voice.place(battle.square)
    text = _fill_in(text, event, voice, kind=voice.battle_title(battle), place=place, sides=sides, points=points)
    return f"{text} {challenges.describe_stake(battle.stake, voice)}".rstrip()


@describe_event.register
def _cancelled(event: pairing.PairingCancelled, voice: Voice) -> str:
    return _fill_in(_("The director cancels a game: %(sides)s."), event, voice, sides=voice.battle(event.battle))


@describe_event.register
def _stood(event: battles.Stood, voice: Voice) -> str:
    return _fill_in(_("%(general)s stands and will fight."), event, voice)


@describe_event.register
def _reinforced(event: battles.Reinforced, voice: Voice) -> str:
    return _fill_in(_("%(banner)s lends %(points)s points to %(general)s."), event, voice)


@describe_event.register
def _bought(event: purchases.PointsBought, voice: Voice) -> str:
    return _fill_in(_("%(general)s buys %(points)s extra points."), event, voice)


@describe_event.register
def _given(event: purchases.GiftGiven, voice: Voice) -> str:
    text = ngettext(
        "%(general)s gives %(amount)s resource to %(other)s.",
        "%(general)s gives %(amount)s resources to %(other)s.",
        event.amount,
    )
    return _fill_in(text, event, voice)


@describe_event.register
def _proposed(event: battles.ScenarioProposed, voice: Voice) -> str:
    scenario = event.scenario or _("Pitched battle")
    return _fill_in(_("%(general)s proposes a scenario: %(scenario)s."), event, voice, scenario=scenario)


@describe_event.register
def _agreed(event: battles.ScenarioAgreed, voice: Voice) -> str:
    return _fill_in(
        _("The scenario is settled: %(scenario)s."), event, voice, scenario=event.scenario or _("Pitched battle")
    )


@describe_event.register
def _reported(event: reports.Reported, voice: Voice) -> str:
    report, battle, note = event.report, voice.state.battles.get(event.battle), event.report.note
    if report.status is ReportStatus.RULED:
        text = _("The director rules.")
    elif report.result.ending is Ending.FLED:
        text = _("%(general)s flees.")
    elif report.amended:
        text, note = _("%(general)s amends the disputed report."), ""  # the note is the opponent's
    elif event.rule is Rule.DECLINING:
        text = _("%(general)s forfeits the game.")
    elif event.general == report.author:
        text = _("%(general)s reports a result.")
    else:
        text = _("%(general)s confirms the report.") if report.final else _("%(general)s disputes the report.")
    result = voice.outcome(battle, report.result) if battle else ""
    return " ".join(part for part in (_fill_in(text, event, voice), result, note and f"“{note}”") if part)


@describe_event.register
def _reopened(event: reports.BattleReopened, voice: Voice) -> str:
    battle = voice.state.battles.get(event.battle)
    text = _("The director strikes the report, and reopens the battle.")
    sides = f"{voice.battle(battle)}." if battle else ""
    return " ".join(filter(None, (sides, text, event.note and f"“{event.note}”")))


@describe_event.register
def _settled(event: settlement.BattleSettled, voice: Voice) -> str:
    battle = event.battle
    text = voice.outcome(battle, battle.result)
    if battle.report is None:
        return text + " " + _("Nobody reported a result.")
    return text if battle.report.final else text + " " + _("The report went unanswered, so it stands.")


@describe_event.register
def _scored(event: settlement.VictoryScored, voice: Voice) -> str:
    text = {
        None: _("%(general)s scores a victory."),
        "inactive": _("%(general)s is inactive, so the victory earns nothing."),
        "repeat_walkover": _("%(general)s earns no Renown: %(opponent)s has fled from them or forfeited before."),
        "second_victory": _("%(general)s has already scored a victory this round, so this one earns no Renown."),
    }[event.discounted]
    if event.main_defeated:
        text += " " + _("It defeated a main banner.")
    return _fill_in(text, event, voice)


@describe_event.register
def _placed(event: banners.BannerPlaced, voice: Voice) -> str:
    if event.cause is banners.Relocation.ADVANCE:
        text = _("%(banner)s advances from %(origin)s to %(place)s.")
    elif event.cause is banners.Relocation.FLOOR:
        text = _("%(banner)s has no land left, and regroups on %(place)s, by its old city.")
    elif event.square == event.anchor:
        text = _("%(banner)s retreats from %(origin)s to %(place)s.")
    else:
        text = _("%(banner)s retreats from %(origin)s to %(place)s, the free square nearest %(anchor)s.")
    return _fill_in(text, event, voice)


@describe_event.register
def _raised(event: banners.BannerRaised, voice: Voice) -> str:
    return _fill_in(
        _("%(general)s raises a banner on %(place)s: %(kind)s."),
        event,
        voice,
        kind=terms.banner(event.kind, voice.state.rules),
    )


@describe_event.register
def _dissolved(event: banners.BannerDissolved, voice: Voice) -> str:
    return _fill_in(_("%(banner)s dissolves on %(place)s."), event, voice)


@describe_event.register
def _risk(event: banners.RiskChanged, voice: Voice) -> str:
    if event.at_risk:
        return _fill_in(
            _("%(banner)s is over the limit, and dissolves at the next close unless land is won."), event, voice
        )
    return _fill_in(_("%(banner)s is within the limit again."), event, voice)


@describe_event.register
def _requested(event: banners.BannerRequested, voice: Voice) -> str:
    if event.kind is None:
        return _fill_in(_("%(general)s no longer asks for a banner."), event, voice)
    return _fill_in(
        _("%(general)s asks for a banner at the close: %(kind)s."),
        event,
        voice,
        kind=terms.banner(event.kind, voice.state.rules),
    )


@describe_event.register
def _denied(event: banners.BannerDenied, voice: Voice) -> str:
    text = {
        "inactive": _("%(general)s is inactive, and raises no banner."),
        "limit": _("%(general)s has too little land for another banner."),
        "cost": _("%(general)s cannot pay to replace a dissolved banner."),
        "room": _("The map has no room for %(general)s's new banner."),
    }[event.cause]
    return _fill_in(text, event, voice)


@describe_event.register
def _missed(event: attendance.MissedRoundsCounted, voice: Voice) -> str:
    if not event.missed:
        return _fill_in(
            _("%(general)s is back at the table, and the count of missed rounds starts again."), event, voice
        )
    return _fill_in(_("%(general)s missed this round. In a row: %(missed)s."), event, voice)


@describe_event.register
def _activity(event: attendance.ActivityChanged, voice: Voice) -> str:
    if event.active:
        return _fill_in(_("The director reactivates %(general)s's faction."), event, voice)
    if event.by_director:
        return _fill_in(_("The director deactivates %(general)s's faction."), event, voice)
    return _fill_in(_("%(general)s's faction becomes inactive."), event, voice)


@describe_event.register
def _absence(event: attendance.AbsenceDeclared, voice: Voice) -> str:
    if event.absent:
        return _fill_in(_("%(general)s will be away in round %(round)s."), event, voice)
    return _fill_in(_("%(general)s will play round %(round)s after all."), event, voice)


@describe_event.register
def _sought(event: alliances.AllianceSought, voice: Voice) -> str:
    if event.wanted:
        return _fill_in(_("%(general)s wants an alliance with %(other)s."), event, voice)
    return _fill_in(_("%(general)s no longer wants an alliance with %(other)s."), event, voice)


@describe_event.register
def _declined(event: alliances.AllianceDeclined, voice: Voice) -> str:
    return _fill_in(_("%(general)s declines %(other)s's offer of alliance."), event, voice)


@describe_event.register
def _allied(event: alliances.AllianceChanged, voice: Voice) -> str:
    if event.allied:
        return _fill_in(_("An alliance begins between %(general)s and %(other)s."), event, voice)
    return _fill_in(_("The alliance between %(general)s and %(other)s ends."), event, voice)


@describe_event.register
def _milestone(event: renown.MilestoneReached, voice: Voice) -> str:
    text = _("%(general)s reaches a milestone: %(milestone)s.")
    return _fill_in(text, event, voice, milestone=terms.milestone(event.milestone, voice.state.rules))


@describe_event.register
def _narrative(event: renown.NarrativeAwarded, voice: Voice) -> str:
    return _fill_in(_("Narrative points for %(general)s in round %(round)s: %(points)s."), event, voice)


@describe_event.register
def _season_ended(event: playoff.SeasonEnded, voice: Voice) -> str:
    over = _("The last round is over.")
    if event.rule is Rule.TITLE:
        over = _("The race for %(count)s squares is won, and the season ends.") % {
            "count": voice.state.rules.places_to_win
        }
    if not event.tied:
        return over
    text = _("The director must settle a tie for the title between %(tied)s.")
    if voice.state.rules.has_playoff:
        text = _("The director must settle a tie for the play-off between %(tied)s.")
    return f"{over} {_fill_in(text, event, voice, tied=terms.listed(map(voice.general, event.tied)))}"


@describe_event.register
def _title_won(event: playoff.TitleWon, voice: Voice) -> str:
    text = _("%(winner)s wins the league, with %(objective)s objective Renown.")
    if voice.state.rules.places_to_win:
        text = ngettext(
            "%(winner)s wins the league, with %(squares)s square.",
            "%(winner)s wins the league, with %(squares)s squares.",
            event.squares,
        )
    return _fill_in(text, event, voice)


@describe_event.register
def _drawn(event: playoff.BracketDrawn, voice: Voice) -> str:
    pairs = (
        dict(zip(("one", "other"), map(voice.general, match.generals), strict=True)) for match in event.playoff.matches
    )
    games = "; ".join(_("%(one)s against %(other)s") % pair for pair in pairs)
    return _fill_in(_("The play-off is drawn: %(games)s."), event, voice, games=games)


@describe_event.register
def _replaced(event: playoff.QualifierReplaced, voice: Voice) -> str:
    return _fill_in(_("%(substitute)s replaces %(absentee)s in the play-off."), event, voice)


@describe_event.register
def _match_reported(event: playoff.MatchReported, voice: Voice) -> str:
    return _fill_in(_("%(general)s reports that %(winner)s has beaten %(loser)s."), event, voice)


@describe_event.register
def _match_won(event: playoff.MatchWon, voice: Voice) -> str:
    if event.walkover:
        return _fill_in(_("%(loser)s does not turn up, and %(winner)s wins the play-off game."), event, voice)
    if event.is_final:
        return _fill_in(_("%(winner)s beats %(loser)s in the final, and wins the league."), event, voice)
    if event.playoff.quarterfinals and not any(match.winner for match in event.playoff.semifinals):
        return _fill_in(_("%(winner)s beats %(loser)s, and goes through to the semi-finals."), event, voice)
    return _fill_in(_("%(winner)s beats %(loser)s, and goes through to the final."), event, voice)
