"""Invented names for what the bots muster and forge."""

from random import Random

_GIVEN = (
    "Aldemar Baldomar Beltrán Brandán Cendal Ermengol Farán Fruela Galcerán Gundemar Hermerico Ildaro Leovardo Nuño "
    "Odoario Ordoño Recaldo Sisnando Teudo Ulderico Velasco Aldara Brunilda Drusila Elvira Ermesenda Froila Gontrodo "
    "Ilduara Jimena Leodegunda Munia Oria Ragnilda Sancha Tegridia Urraca Velasquita Ximara Zaida"
)
_EPITHETS = (
    "Puño de Hierro, Ojo de Cuervo, Rompelanzas, Corazón de Roble, Sin Tierra, Mano Roja, Quiebraescudos, Capa Gris, "
    "Voz de Trueno, Sangrefría, Matalobos, Yelmo Negro, Tres Cicatrices, Luna Rota, Piedeplomo, Lengua de Plata"
)
_PLACES = (
    "de Valdeniebla, del Vado Negro, de Peñahelada, de Torrecuervo, del Páramo, de Ríoceniza, de Montelobo, "
    "de la Marca Gris, de Hoz Sombría, del Alba, de Robleviejo, de las Siete Torres, de Puertoespina, del Ocaso"
)
FOOT = ("Lanceros", "Alabarderos", "Guardia", "Espaderos", "Juramentados", "Veteranos")
SHOOTERS = ("Ballesteros", "Arqueros", "Honderos", "Monteros")
RIDERS = ("Jinetes", "Caballeros", "Batidores")
MACHINES = ("Bombarda", "Trabuco", "Balista", "Culebrina")
# By category: what the item is called, then its two parts.
RELICS = {
    "weapon": ("Hoja", "Espada de escarcha", "Filo de brasas"),
    "armour": ("Coraza", "Cota de escamas", "Peto de obsidiana"),
    "talisman": ("Medallón", "Colmillo de ámbar", "Lágrima de azabache"),
    "standard": ("Pendón", "Guion de la tormenta", "Enseña del juramento"),
}
CURIO = ("Reliquia", "Cuerno de niebla", "Farol del peregrino")


def people(dice: Random, count: int) -> list[str]:
    bynames = dice.sample(f"{_EPITHETS}, {_PLACES}".split(", "), count)
    return [f"{given} {byname}" for given, byname in zip(dice.sample(_GIVEN.split(), count), bynames, strict=True)]


def place(dice: Random) -> str:
    return dice.choice(_PLACES.split(", "))
