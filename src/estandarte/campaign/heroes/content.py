"""The default tables. The league publishes none, so all but the five quests' names are our own invention."""

Row = dict[str, object]


def _row(key: str, name: tuple[str, str], **columns: tuple[str, str] | str | int) -> Row:
    cells: Row = {"name": name, **columns}
    worded = {column: {"es": cell[0], "en": cell[1]} for column, cell in cells.items() if isinstance(cell, tuple)}
    return {"id": key, **cells, **worded}


ACHIEVEMENTS = [
    _row(
        "banner_taker",
        ("Robaestandartes", "Banner taker"),
        deed=("Captura un estandarte enemigo.", "Captures an enemy standard."),
        reward=("+1 al resultado de sus combates.", "+1 to the result of its combats."),
    ),
    _row(
        "unbroken",
        ("Inquebrantable", "Unbroken"),
        deed=("Pierde dos rondas de combate y no huye.", "Loses two rounds of combat and does not flee."),
        reward=("Repite su primer chequeo de moral fallido.", "Re-rolls its first failed morale test."),
    ),
    _row(
        "giant_killer",
        ("Matagigantes", "Giant killer"),
        deed=(
            "Acaba con un monstruo o con algo que le dobla en puntos.",
            "Slays a monster, or a foe of twice its points.",
        ),
        reward=("Repite los 1 al herir durante un turno.", "Re-rolls 1s to wound for one turn."),
    ),
    _row(
        "spearhead",
        ("Punta de lanza", "Spearhead"),
        deed=("Hace la primera carga de la partida y gana el combate.", "Makes the game's first charge, and wins."),
        reward=("Repite una tirada de carga.", "Re-rolls one charge roll."),
    ),
    _row(
        "dead_eye",
        ("Ojo certero", "Dead eye"),
        deed=("Destruye o pone en fuga a una unidad disparando.", "Destroys or routs a unit by shooting."),
        reward=("Repite los 1 al disparar durante un turno.", "Re-rolls 1s to hit when shooting, for one turn."),
    ),
    _row(
        "infiltrator",
        ("Tras las líneas", "Behind the lines"),
        deed=("Destruye una máquina de guerra cuerpo a cuerpo.", "Destroys a war machine in close combat."),
        reward=("Puede recolocarse tras el despliegue.", "May be placed again after deployment."),
    ),
    _row(
        "last_stand",
        ("Hasta el último", "To the last"),
        earned_by="units",
        deed=("Acaba en pie con un cuarto o menos de sus efectivos.", "Ends the game standing, at a quarter strength."),
        reward=("Supera su primer chequeo de pánico.", "Passes its first panic test."),
    ),
    _row(
        "steamroller",
        ("Arrolladores", "Overwhelming"),
        earned_by="units",
        deed=("Destruye o pone en fuga a dos unidades.", "Destroys or routs two units."),
        reward=("Repite una tirada de persecución.", "Re-rolls one pursuit roll."),
    ),
    _row(
        "duellist",
        ("Duelista", "Duellist"),
        earned_by="characters",
        deed=("Vence en un desafío.", "Wins a challenge."),
        reward=("+1 ataque en los desafíos.", "+1 attack in challenges."),
    ),
    _row(
        "kingslayer",
        ("Matarreyes", "Kingslayer"),
        earned_by="characters",
        deed=("Abate al general enemigo.", "Fells the enemy general."),
        reward=("Repite una salvación fallida.", "Re-rolls one failed save."),
    ),
]

WOUNDS = [
    _row("skull", ("Cráneo hendido", "Cracked skull"), up_to=1, effect=("−1 a su liderazgo.", "−1 to leadership.")),
    _row(
        "arm", ("Brazo maltrecho", "Mangled arm"), up_to=2, effect=("−1 ataque, mínimo 1.", "−1 attack, to at least 1.")
    ),
    _row("leg", ("Pierna quebrada", "Broken leg"), up_to=3, effect=("−1 a su movimiento.", "−1 to movement.")),
    _row("eye", ("Ojo malherido", "Wounded eye"), up_to=4, effect=("Repite los 6 al impactar.", "Re-rolls 6s to hit.")),
    _row(
        "scratch", ("Solo un rasguño", "Only a scratch"), up_to=6, effect=("Sin efecto.", "No effect."), harmless=True
    ),
]

ITEM_CATEGORIES = [
    _row("weapon", ("Arma", "Weapon")),
    _row("armour", ("Armadura", "Armour")),
    _row("talisman", ("Talismán", "Talisman")),
    _row("standard", ("Estandarte", "Standard")),
    _row("enchanted", ("Objeto encantado", "Enchanted item")),
    _row("arcane", ("Objeto arcano", "Arcane item")),
]

GRADES = [
    _row("artisan", ("Artesanal", "Artisan"), cost=8, bearer="character"),
    _row("master", ("Magistral", "Masterwork"), cost=16, bearer="hero"),
    _row("divine", ("Divina", "Divine"), cost=32, bearer="commander"),
]

QUESTS = [
    _row(
        "relic",
        ("Buscar la reliquia", "Seek the relic"),
        deed=(
            "Un personaje tuyo acaba la partida en el centro de la mesa.",
            "A character of yours ends the game at the centre of the table.",
        ),
        forge_discount=8,
    ),
    _row(
        "realm",
        ("Defender el reino", "Defend the realm"),
        deed=(
            "Ningún enemigo acaba la partida en tu zona de despliegue.",
            "No enemy ends the game in your deployment zone.",
        ),
        resources=4,
    ),
    _row(
        "lands",
        ("Explorar tierras fértiles", "Explore fertile lands"),
        deed=(
            "Acabas la partida con unidades en tres cuadrantes de la mesa.",
            "You end the game with units in three quarters of the table.",
        ),
        resources=4,
    ),
    _row(
        "legend",
        ("Forjar la leyenda", "Forge the legend"),
        deed=("Un personaje tuyo lucha en un desafío.", "A character of yours fights a challenge."),
        double_games=2,
    ),
    _row(
        "blood",
        ("Sangre y hierro", "Blood and iron"),
        deed=("Destruyes dos unidades enemigas cuerpo a cuerpo.", "You destroy two enemy units in close combat."),
        double_games=2,
    ),
]
