"""The words that belong to each part of the game, in English and in Spanish."""

import re

from estandarte.campaign.ruleset import Feature

_WORDS = {
    Feature.HEROES: (
        r"feats?|achievements?|wound(s|ed)?|scars?|permanent rewards?",
        r"gestas?|logros?|heridas?|secuelas?|recompensas? permanentes?",
    ),
    Feature.LISTS: (r"hero(es)?", r"héroes?"),  # also a rank of character, which the Forge needs
    Feature.FORGE: (  # "Forge the legend" is a quest, with nothing of the Forge in it
        r"forg(e|es|ed|ing)(?! the legend)|items?|troph(y|ies)",
        r"forj\w+(?! la leyenda)|objetos?|trofeos?",
    ),
    Feature.QUESTS: (r"quests?", r"empresas?"),
    Feature.RESOURCES: (
        r"resources?|income|treasur(y|ies)|ledgers?|build(s|ing)?|raz(e|es|ed|ing)",
        r"recursos?|ingresos?|tesoros?|libro de cuentas|construir|construye|obras?|arras(?!tr)\w+",
    ),
    Feature.ALLIANCES: (r"alliances?|all(y|ies|ied|y's)", r"alianzas?|aliad[oa]s?|aliarse"),
    Feature.PAIRINGS: (r"pairings?|raids?", r"emparejamientos?|incursi(ón|ones)"),
    Feature.NARRATIVE: (r"narrative", r"narrativ[oa]s?"),
    Feature.PLAYOFF: (r"play-offs?|semi-finals?|bracket", r"play-off|eliminatorias?|fase final|semifinal(es)?"),
}


def words_left_out(rules, language, text):
    """Each place, with a little around it, where the text speaks of something that these rules do without."""
    patterns = [words[language == "es"] for feature, words in _WORDS.items() if not rules.has(feature)]
    found = re.finditer(rf"\b({'|'.join(patterns)})\b", text, re.IGNORECASE) if patterns else ()
    return [text[max(0, match.start() - 40) : match.end() + 30] for match in found]
