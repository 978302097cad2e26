"""What people would add to the demo's bot armies: equipment, and a few stories. All of it is invented."""

from itertools import cycle
from random import Random

from estandarte.campaign.heroes import names
from estandarte.campaign.heroes.records import Fighter
from estandarte.campaign.heroes.rewards import FeatGiven
from estandarte.web.league.store import game_of, journal
from estandarte.web.models import BattleStory, FighterNotes, League

ARMS = ("Espada y escudo", "Martillo a dos manos", "Lanza de caballería, corcel", "Hacha y rodela", "Báculo y daga")
ARMOUR = ("armadura pesada", "cota de malla", "coraza y yelmo")
STORIES = (
    "Llovió toda la mañana y el centro se volvió un barrizal. Si alguien se ganó la soldada, no hay duda: {name}.",
    "Tres turnos sin sacar un solo seis. En el cuarto llegó la carga de {name}, y de eso se hablará en la taberna.",
    "La colina cambió de manos dos veces. Al caer la tarde, el único pendón que seguía en alto era el de {name}.",
    "El plan era envolver por el bosque, y duró un turno. Menos mal que el flanco quedó en manos de {name}.",
    "Nos faltó un turno y nos sobró un río. Los cronistas ya preguntan cómo se escribe {name}.",
    "Partida reñida hasta el último dado, y cena pagada a medias. Mención de honor para {name}.",
    "Desplegamos de espaldas al pantano, que es la forma barata de no pensar en huir. Lo sostuvo todo {name}.",
    "Hubo que medir la última carga tres veces, y llegaba por un dedo. Al otro lado esperaba {name}.",
    "Mucha flecha, poca puntería y un puente muy estrecho. Quien quiera saber cómo acabó, que pregunte por {name}.",
    "La niebla levantó en el segundo turno, y ojalá no lo hubiera hecho. Suerte que allí estaba {name}.",
)
TOLD = 0.3


def furnish(league: League, dice: Random) -> None:
    game, seats = game_of(league), {seat.general: seat for seat in league.seats.all()}
    FighterNotes.objects.bulk_create(
        FighterNotes(seat=seats[general], fighter=fighter.id, **_kit(fighter, dice))
        for general, company in journal.state(game).companies.items()
        for fighter in company.in_order()
    )
    stories = cycle(STORIES)  # in turn, so that one round's are all different
    BattleStory.objects.bulk_create(
        BattleStory(
            league=league,
            round=record.chapter,
            battle=event.battle,
            seat=seats[event.general],
            author_id=seats[event.general].user_id,
            text=next(stories).format(name=event.name),
            written_at=record.at,
        )
        for record in journal.entries(game)
        for event in record.events
        if isinstance(event, FeatGiven) and dice.random() < TOLD
    )


def _kit(fighter: Fighter, dice: Random) -> dict[str, str | int]:
    if fighter.is_character:
        return {"equipment": f"{dice.choice(ARMS)}, {dice.choice(ARMOUR)}"}
    if fighter.machine:
        return {"equipment": "Dotación de tres"}
    if fighter.name.startswith(names.SHOOTERS):
        return {"count": dice.choice((12, 16, 20)), "equipment": "Armadura ligera, músico"}
    count = dice.choice((6, 8, 10) if fighter.fast else (24, 30, 36))
    return {"count": count, "equipment": f"{dice.choice(ARMOUR).capitalize()}, portaestandarte, músico"}
