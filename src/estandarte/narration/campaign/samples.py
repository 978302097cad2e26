"""The demo's generals, equipment and battle stories. All of it is invented, and stays in Spanish."""

from random import Random

from estandarte.campaign.heroes import names
from estandarte.campaign.heroes.records import Fighter

GENERALS = {
    "Marta": "Legión del Alba",
    "Íñigo": "Clan Yunque Negro",
    "Lucía": "Corte del Sauce",
    "Pau": "Hueste Colmillo",
    "Nerea": "Hijas de la Bruma",
    "Beltrán": "Orden del Roble",
    "Olalla": "Marea Gris",
    "Tomás": "Compañía del Cuervo",
    "Jimena": "Guardia de Ámbar",
    "Unai": "Lobos del Norte",
    "Carmen": "Casa de la Espina",
    "Rodrigo": "Lanzas de Poniente",
    "Aitana": "Senda Esmeralda",
    "Gonzalo": "Túmulos Viejos",
    "Irene": "Torre de Marfil",
    "Xoán": "Flota del Trueno",
    "Vega": "Sol Poniente",
    "Mateo": "Horda de Ceniza",
    "Candela": "Llama Eterna",
    "Bruno": "Tribu del Jabalí",
    "Noa": "Círculo de Piedra",
    "Sancho": "Milicia del Vado",
    "Elvira": "Dinastía de Arena",
    "Darío": "Madriguera Honda",
    "Leire": "Alas de Escarcha",
    "Fermín": "Gremio del Azufre",
}
GANGS = ("Las Comadrejas", "Los del Farol", "Viudas del Puerto", "Dientes de Plata", "La Cofradía", "Perros de Hollín")
FLEETS = ("Vanguardia Solar", "Enjambre Nueve", "Consorcio Helio", "Flota Errante", "Colectivo Prisma", "Legión Cero")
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


def equipment_of(fighter: Fighter, dice: Random) -> dict[str, str | int]:
    if fighter.is_character:
        return {"equipment": f"{dice.choice(ARMS)}, {dice.choice(ARMOUR)}"}
    if fighter.machine:
        return {"equipment": "Dotación de tres"}
    if fighter.name.startswith(names.SHOOTERS):
        return {"count": dice.choice((12, 16, 20)), "equipment": "Armadura ligera, músico"}
    count = dice.choice((6, 8, 10) if fighter.fast else (24, 30, 36))
    return {"count": count, "equipment": f"{dice.choice(ARMOUR).capitalize()}, portaestandarte, músico"}
