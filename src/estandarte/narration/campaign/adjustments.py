"""The director's adjustments in words: their events, and why one is refused."""

from functools import singledispatch

from estandarte.campaign.adjustments import base, figures, heroes, land, scores
from estandarte.campaign.adjustments.heroes import Trait
from estandarte.campaign.adjustments.scores import Count
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import Construction, Site
from estandarte.i18n import _
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.heroes.terms import row_name
from estandarte.narration.campaign.voice import Voice


def count_name(count: Count) -> str:
    return {
        Count.RESOURCES: _("Resources"),
        Count.VICTORIES: _("Victories"),
        Count.MAINS_DEFEATED: _("Main banners defeated"),
        Count.QUEST_POINTS: _("Quest points"),
    }[count]


def trait_name(rules: Ruleset, trait: Trait, key: str) -> str:
    text = {
        Trait.FEAT: _("a feat"),
        Trait.ACHIEVEMENT: _("the achievement “%(name)s”"),
        Trait.PERMANENT: _("the permanent reward “%(name)s”"),
        Trait.WOUND: _("the wound “%(name)s”"),
        Trait.SCAR: _("the permanent wound “%(name)s”"),
    }[trait]
    return text % {"name": row_name(rules.wounds if trait in (Trait.WOUND, Trait.SCAR) else rules.achievements, key)}


def works_name(rules: Ruleset, works: Construction | Site) -> str:
    kind = terms.construction(works.kind, rules)
    if isinstance(works, Construction):
        return kind
    rounds = rules.constructions[works.kind].rounds
    return _("%(kind)s being built, %(done)s of %(rounds)s") % {"kind": kind, "done": works.progress, "rounds": rounds}


@singledispatch
def describe_adjustment(event: base.AdjustmentEvent, voice: Voice) -> str:
    raise NotImplementedError(type(event))


@describe_adjustment.register
def _adjusted(event: base.Adjusted, voice: Voice) -> str:
    return _("The director makes an adjustment: “%(reason)s”") % {"reason": event.reason}


@describe_adjustment.register
def _assigned(event: land.SquaresAssigned, voice: Voice) -> str:
    squares = voice.places(event.squares, event.losers)
    text = _("Land given to %(general)s: %(squares)s.") if event.general else _("Land made neutral: %(squares)s.")
    return text % {"general": voice.general(event.general), "squares": squares}


@describe_adjustment.register
def _works(event: land.WorksSet, voice: Voice) -> str:
    place = {"general": voice.general(event.general), "place": voice.place(event.square)}
    if works := event.construction or event.site:
        text = _("%(general)s now has on %(place)s: %(works)s.")
        return text % (place | {"works": works_name(voice.state.rules, works)})
    return _("%(general)s no longer has anything built on %(place)s.") % place


@describe_adjustment.register
def _figures(event: figures.PlaceFiguresSet, voice: Voice) -> str:
    text = _("Holding %(place)s is now worth %(renown)s more Renown and %(income)s more income.")
    if not voice.state.rules.has_resources:
        text = _("Holding %(place)s is now worth %(renown)s more Renown.")
    return text % {"place": voice.place(event.square), "renown": event.renown, "income": event.income}


@describe_adjustment.register
def _banner_set(event: land.BannerSet, voice: Voice) -> str:
    fields = {
        "banner": voice.whose_banner(event.banner),
        "place": voice.place(event.square),
        "kind": terms.banner(event.kind, voice.state.rules),
    }
    return _("%(banner)s now stands on %(place)s, as: %(kind)s.") % fields


@describe_adjustment.register
def _banner_removed(event: land.BannerRemoved, voice: Voice) -> str:
    return _("%(banner)s is taken off %(place)s.") % {
        "banner": voice.whose_banner(event.banner),
        "place": voice.place(event.square),
    }


@describe_adjustment.register
def _counted(event: scores.CountAdjusted, voice: Voice) -> str:
    return f"{voice.general(event.general)}. {count_name(event.count)}: {event.total - event.amount} → {event.total}."


@describe_adjustment.register
def _milestone(event: scores.MilestoneStruck, voice: Voice) -> str:
    fields = {"general": voice.general(event.general), "milestone": terms.milestone(event.milestone, voice.state.rules)}
    return _("%(general)s loses a milestone: %(milestone)s.") % fields


@describe_adjustment.register
def _fighter(event: heroes.FighterAdjusted, voice: Voice) -> str:
    text = _("%(name)s (%(general)s) gains %(thing)s.") if event.given else _("%(name)s (%(general)s) loses %(thing)s.")
    thing = trait_name(voice.state.rules, event.trait, event.key)
    return text % {"name": event.after.name, "general": voice.general(event.general), "thing": thing}


@describe_adjustment.register
def _item(event: heroes.ItemAssigned, voice: Voice) -> str:
    text = _("“%(item)s” passes to %(name)s (%(general)s).") if event.name else _("“%(item)s” is lost.")
    return text % {"item": event.item.name, "name": event.name, "general": voice.general(event.item.general)}


def adjustment_refusal_texts() -> dict[str, str]:
    return {
        "reason_needed": _("An adjustment needs a reason."),
        "nothing_to_adjust": _("That would change nothing."),
        "square_contested": _("Square %(square)s is part of a battle of this round. Adjust it after the close."),
        "banner_in_battle": _("That banner is part of a battle of this round. Adjust it after the close."),
        "works_need_owner": _(
            "Constructions and works stand only on owned land. Give %(square)s an owner, or clear it first."
        ),
        "site_progress": _("Unfinished works of that kind have from 0 to %(limit)s rounds done."),
        "below_zero": _("That would go below zero. The most that can be taken is %(count)s."),
        "game_still_open": _(
            "%(general)s has a game reported in this round. Change that report instead, or adjust after the close."
        ),
        "no_such_wound": _("That is not a wound of this league's table."),
        "no_such_item": _("There is no such item."),
        "nothing_to_strike": _("%(name)s does not have that."),
        "achievement_used": _("%(name)s spent that achievement on a permanent reward. Strike the reward first."),
        "home_not_free": _(
            "Square %(square)s cannot be a home. Choose neutral land with no banner, battle or zone of control on it."
        ),
    }
