"""Two invented crews, in the reader's language. Between them they use every kind of effect."""

from estandarte.i18n import _
from estandarte.timing.crews import (
    Ability,
    Action,
    Condition,
    Crew,
    Damage,
    Draw,
    Give,
    Heal,
    Model,
    Modify,
    Reminder,
    SimpleDuel,
    Trigger,
)


def sample_crews() -> dict[str, Crew]:
    return {"lamplighters": _lamplighters(), "mire": _mire()}


def starting_crew() -> Crew:
    return Crew(_("My crew"), (Model(_("Leader"), wounds=10, defense=5, willpower=6, master=True),), soulstones=3)


def _lamplighters() -> Crew:
    alight = Condition(_("Alight"), upkeep=(Damage(amount=1),), scales=True)
    pole = Action(
        _("Hooked Pole"),
        stat=6,
        resist="defense",
        steps=(Damage(flip=(2, 3, 5)), Reminder(_("Push the target up to 2 inches."), "push")),
        triggers=(
            Trigger(_("Full Swing"), ("R",), (Modify(amount=1),), "when damage"),
            Trigger(_("Spilt Oil"), ("T",), (Give(alight.name),), "after damage"),
        ),
    )
    rally = Action(_("Look Lively"), cost=0, stat=6, target=12, aimed=True, steps=(Give("Fast"),))
    warden = Model(
        _("Lamp Warden"),
        wounds=10,
        defense=5,
        willpower=6,
        master=True,
        actions=(pole, rally),
        triggers=(
            Trigger(_("Sidestep"), ("M",), (Reminder(_("Move up to 3 inches."), "move", "self"),), "after succeeding"),
        ),
        abilities=(Ability(_("Night’s Tally"), "after kill", (Draw(),), role="attacker"),),
    )
    flask = Action(_("Naphtha Flask"), stat=5, resist="defense", steps=(Damage(flip=(1, 3, 4), blasts=(0, 1, 2)),))
    trimmer = Model(
        _("Wick Trimmer"),
        wounds=5,
        defense=5,
        willpower=4,
        stones=False,
        actions=(flask,),
        abilities=(Ability(_("Cracked Tank"), "after kill", (Give(alight.name, on="area"),)),),
    )
    bite = Action(_("Brass Jaws"), stat=5, resist="defense", steps=(Damage(flip=(2, 2, 4)),))
    hound = Model(
        _("Tin Hound"),
        wounds=5,
        defense=4,
        willpower=4,
        armor=1,
        stones=False,
        actions=(bite,),
        abilities=(Ability(_("Dented, Not Done"), "when damage", (Modify(flips=-1),)),),
    )
    return Crew(_("The Lamplighters"), (warden, trimmer, hound), soulstones=3, conditions=(alight,))


def _mire() -> Crew:
    ague = _("Marsh Fever")
    fever = Condition(ague, lasts="encounter", upkeep=(Damage(amount=1), Give(ague, -1)))
    sickle = Action(
        _("Reed Sickle"),
        stat=6,
        resist="defense",
        steps=(Damage(flip=(2, 3, 4)),),
        triggers=(
            Trigger(_("Foul Edge"), ("C",), (Give(ague, 2),), "after damage"),
            Trigger(_("Read the Ripples"), ("T",), (Draw(),)),
        ),
    )
    dirge = Action(
        _("Drowning Song"),
        stat=6,
        suits=("C",),
        target=13,
        needs=("C",),
        steps=(SimpleDuel("willpower", 12, (Give("Slow"),), on="area"),),
    )
    widow = Model(
        _("Fen Widow"),
        wounds=10,
        defense=5,
        willpower=7,
        master=True,
        actions=(sickle, dirge),
        abilities=(Ability(_("Leech Jar"), "after kill", (Heal(1, "self"),), role="enemy", optional=True),),
    )
    slam = Action(_("Sodden Fist"), stat=5, resist="defense", steps=(Damage(flip=(3, 4, 5)),))
    hulk = Model(
        _("Peat Hulk"),
        wounds=8,
        defense=3,
        willpower=5,
        stones=False,
        actions=(slam,),
        abilities=(
            Ability(_("Marsh Gas"), "after damage", (Damage(amount=1, on="area"),)),
            Ability(_("Settle and Set"), "activation start", (Heal(1),)),
        ),
    )
    lure = Action(
        _("False Light"),
        stat=6,
        resist="willpower",
        sight=False,
        steps=(Reminder(_("Move the target up to 4 inches towards the light."), "move"), Give("Slow")),
    )
    wisp = Model(_("Bog Candle"), wounds=3, defense=6, willpower=5, stones=False, actions=(lure,))
    return Crew(_("The Mire Choir"), (widow, hulk, wisp), soulstones=3, conditions=(fever,))
