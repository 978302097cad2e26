"""A table with real cards, so that a test says what is flipped."""

from estandarte.timing.crews import Action, Crew, Damage, Model
from estandarte.timing.encounter import Entrant, Opening, begin, commands, decide, fold
from estandarte.timing.encounter import events as facts
from estandarte.timing.encounter.tasks import Ask

ANA, BETO = 0, 1
HIT = Damage(amount=2)


def model(name, wounds=5, **more):
    return Model(name, wounds, **{"defense": 5, "willpower": 5, "stones": False, **more})


def attack(*steps, name="Strike", **more):
    return Action(name, **{"stat": 5, "resist": "defense", "steps": steps, **more})


class Table:
    def __init__(self, ana, beto, *, stones=0, conditions=(), cards="real", reading="article"):
        crews = (Crew("Crew", tuple(models), stones, tuple(conditions)) for models in (ana, beto))
        self.state = begin(Opening(tuple(map(Entrant, ("Ana", "Beto"), crews)), cards, reading))
        self.events = []
        self.send(commands.Start())

    @property
    def question(self):
        return self.state.question

    @property
    def asked(self):
        return self.question.ask, self.question.seat

    def send(self, command):
        happened = decide(self.state, command)
        self.events += happened
        self.state = fold(self.state, happened)
        return self

    def say(self, *answers):
        """Each answer is an option, a tuple of them, or None to pass."""
        for answer in answers:
            choice = () if answer is None else answer if isinstance(answer, tuple) else (answer,)
            self.send(commands.Decide(self.question.seat, choice))
        return self

    def skip_to(self, ask):
        """Pass where possible, and otherwise take the first options."""
        while self.question and self.question.ask is not ask:
            options = self.question.options
            is_ana_flipping = self.asked == (Ask.FLIP, ANA)
            self.say((options[::-1] if is_ana_flipping else options)[: self.question.least])
        return self

    def activate(self, name):
        self.skip_to(Ask.ACTIVATE).say(name)
        self.events.clear()
        return self

    def strike(self, attacker="Duelist", target="Brute", cards=("9R", "2M")):
        """Up to the end of cheating, in which nobody cheats."""
        self.activate(attacker).say("Strike", target, *cards)
        while self.question.ask is Ask.CHEAT and self.question.about == "duel":
            self.say(None)
        return self

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def wounds(self, name):
        return self.state.figures[name].wounds

    def conditions(self, name):
        return self.state.figures[name].conditions

    @property
    def story(self):
        """What resolved, in order."""
        tell = {
            facts.EffectResolved: lambda event: event.name,
            facts.Damaged: lambda event: f"hurt {event.model}",
            facts.Killed: lambda event: f"kill {event.model}",
            facts.Removed: lambda event: f"remove {event.model}",
            facts.Reminded: lambda event: event.text,
        }
        return [tell[type(event)](event) for event in self.events if type(event) in tell]
