"""Each event of the heroes' rules as a sentence."""

from functools import singledispatch

from estandarte.campaign.draft import Event
from estandarte.campaign.heroes import (
    aftermath,
    armies,
    battle_lists,
    forge,
    quests,
    rewards,
    tallies,
    veterans,
    wounds,
)
from estandarte.campaign.heroes.changes import FighterEvent
from estandarte.i18n import _, ngettext
from estandarte.narration.campaign.heroes.terms import row_name
from estandarte.narration.campaign.terms import capitalised, listed, sentences
from estandarte.narration.campaign.voice import Voice


@singledispatch
def describe_hero_event(event: Event, voice: Voice) -> str:
    raise NotImplementedError(type(event))


def _about_fighter(event: FighterEvent, voice: Voice, text: str, **extra: object) -> str:
    return text % ({"name": event.name, "general": voice.general(event.general)} | extra)


@describe_hero_event.register
def _listed(event: armies.ArmyListed, voice: Voice) -> str:
    count = len(event.recruits)
    text = ngettext(
        "%(banner)s has a new list, of %(count)s entry.", "%(banner)s has a new list, of %(count)s entries.", count
    )
    return text % {"banner": voice.whose_banner(event.banner), "count": count}


@describe_hero_event.register
def _listed_for_battle(event: battle_lists.BattleListed, voice: Voice) -> str:
    words = {"general": voice.general(event.general), "points": f"{armies.total_points(event.recruits):g}"}
    if not event.recruits:
        return _("%(general)s withdraws their list for the battle.") % words
    return _("%(general)s has a list of %(points)s points for the battle.") % words


@describe_hero_event.register
def _arrived(event: veterans.VeteransArrived, voice: Voice) -> str:
    came = event.veterans
    text = sentences(
        _("%(general)s returns from last season.") if came.former else _("%(general)s brings their record with them."),
        bool(came.fighters) and _("Heroes and units: %(fighters)s."),
        bool(came.items) and _("Forged items: %(items)s."),
        bool(came.quest_points) and _("Quest points: %(points)s."),
    )
    counts = {"fighters": len(came.fighters), "items": len(came.items), "points": came.quest_points}
    return text % {"general": voice.general(event.general), **counts}


@describe_hero_event.register
def _filed(event: tallies.TallyFiled, voice: Voice) -> str:
    if event.by_director:
        return _("The director fills in %(general)s's side of the report.") % {"general": voice.general(event.general)}
    return _("%(general)s fills in their side of the report.") % {"general": voice.general(event.general)}


@describe_hero_event.register
def _counted(event: aftermath.GameCounted, voice: Voice) -> str:
    count = len(event.fighters)
    if event.counted:
        text = ngettext(
            "The game counts for %(count)s of %(general)s's heroes and units.",
            "The game counts for %(count)s heroes and units of %(general)s's.",
            count,
        )
    else:
        text = _("The game no longer counts for %(general)s's heroes and units.")
    return text % {"general": voice.general(event.general), "count": count}


@describe_hero_event.register
def _earned(event: rewards.AchievementEarned, voice: Voice) -> str:
    if event.mark.bought:
        text = _("%(name)s: feats are exchanged for the achievement “%(achievement)s”.")
    else:
        text = _("Achievement for %(name)s: “%(achievement)s”.")
    return _about_fighter(event, voice, text, achievement=row_name(voice.state.rules.achievements, event.mark.id))


@describe_hero_event.register
def _unearned(event: rewards.AchievementStruck, voice: Voice) -> str:
    text = _("%(name)s: the achievement “%(achievement)s” is struck from the record.")
    return _about_fighter(event, voice, text, achievement=row_name(voice.state.rules.achievements, event.mark.id))


@describe_hero_event.register
def _feat(event: rewards.FeatGiven, voice: Voice) -> str:
    if event.feats < 0:
        return _about_fighter(event, voice, _("%(name)s: the game's feat is struck from the record."))
    return _about_fighter(
        event, voice, _("A double feat for %(name)s.") if event.feats > 1 else _("A feat for %(name)s.")
    )


@describe_hero_event.register
def _permanent(event: rewards.RewardMadePermanent, voice: Voice) -> str:
    text = _("Permanent reward for %(name)s: “%(achievement)s”.")
    return _about_fighter(event, voice, text, achievement=row_name(voice.state.rules.achievements, event.achievement))


@describe_hero_event.register
def _impermanent(event: rewards.PermanentStruck, voice: Voice) -> str:
    text = _("%(name)s: “%(achievement)s” is no longer permanent, since an achievement behind it is struck.")
    return _about_fighter(event, voice, text, achievement=row_name(voice.state.rules.achievements, event.achievement))


@describe_hero_event.register
def _activated(event: rewards.RewardActivated, voice: Voice) -> str:
    text = _("Active reward of %(name)s for the next battle: “%(achievement)s”.")
    return _about_fighter(event, voice, text, achievement=row_name(voice.state.rules.achievements, event.mark.id))


@describe_hero_event.register
def _wounded(event: wounds.Wounded, voice: Voice) -> str:
    if event.permanent:
        text = _("%(name)s falls and rolls %(roll)s: “%(wound)s” once more, and now for good.")
    else:
        text = _("%(name)s falls and rolls %(roll)s: “%(wound)s”.")
    return _about_fighter(event, voice, text, roll=event.roll, wound=row_name(voice.state.rules.wounds, event.mark.id))


@describe_hero_event.register
def _unwounded(event: wounds.WoundStruck, voice: Voice) -> str:
    text = _("%(name)s: the wound “%(wound)s” is struck from the record.")
    return _about_fighter(event, voice, text, wound=row_name(voice.state.rules.wounds, event.mark.id))


@describe_hero_event.register
def _rerolled(event: tallies.Rerolled, voice: Voice) -> str:
    text = _("%(general)s re-rolls the wound of %(name)s: %(first)s becomes %(roll)s.")
    return _about_fighter(event, voice, text, first=event.first, roll=event.fall.roll)


@describe_hero_event.register
def _forged(event: forge.ItemForged, voice: Voice) -> str:
    text = _("%(general)s forges “%(item)s” from %(parts)s. Its bearer is %(name)s.")
    return _about_fighter(
        event, voice, text, item=event.item.name, parts=listed(part.name for part in event.item.parts)
    )


def _challenge(event: forge.ChallengeFought | forge.ChallengeStruck, voice: Voice, text: str) -> str:
    victor, vanquished = (name or _("the neutral champion") for name in event.names)
    known = voice.state.items
    items = listed(f"“{known[key].name}”" if key in known else _("a forged item") for key in event.spoils.items)
    sentence = text % {"victor": victor, "vanquished": vanquished, "items": items}
    return sentence if event.names[0] else capitalised(sentence)


@describe_hero_event.register
def _challenged(event: forge.ChallengeFought, voice: Voice) -> str:
    if event.spoils.items:
        return _challenge(event, voice, _("%(victor)s wins a challenge against %(vanquished)s, and takes %(items)s."))
    return _challenge(event, voice, _("%(victor)s wins a challenge against %(vanquished)s."))


@describe_hero_event.register
def _unchallenged(event: forge.ChallengeStruck, voice: Voice) -> str:
    text = _("The challenge between %(victor)s and %(vanquished)s is struck from the record.")
    returned = _("%(vanquished)s gets back %(items)s.")
    return _challenge(event, voice, f"{text} {returned}" if event.spoils.items else text)


def _quest(voice: Voice, text: str, general: str, quest: str, **extra: object) -> str:
    return text % ({"general": voice.general(general), "quest": row_name(voice.state.rules.quests, quest)} | extra)


@describe_hero_event.register
def _begun(event: quests.QuestBegun, voice: Voice) -> str:
    text = _("%(general)s sets out on a quest: “%(quest)s”.")
    if event.lost:
        text = ngettext(
            "%(general)s drops a quest and its %(lost)s point, and sets out on another: “%(quest)s”.",
            "%(general)s drops a quest and its %(lost)s points, and sets out on another: “%(quest)s”.",
            event.lost,
        )
    return _quest(voice, text, event.general, event.quest, lost=event.lost)


@describe_hero_event.register
def _planned(event: quests.QuestPlanned, voice: Voice) -> str:
    if event.quest is None:
        return _("%(general)s keeps to the same quest.") % {"general": voice.general(event.general)}
    return _quest(voice, _("At the close, %(general)s will take up the quest “%(quest)s”."), event.general, event.quest)


@describe_hero_event.register
def _scored(event: quests.QuestScored, voice: Voice) -> str:
    if event.points < 0:
        text = _("%(general)s's point in the quest “%(quest)s” is struck from the record.")
    else:
        text = _("%(general)s scores a point in the quest “%(quest)s”.")
    return _quest(voice, text, event.general, event.quest)


@describe_hero_event.register
def _completed(event: quests.QuestCompleted, voice: Voice) -> str:
    return _quest(voice, _("%(general)s completes the quest “%(quest)s”."), event.general, event.quest)
