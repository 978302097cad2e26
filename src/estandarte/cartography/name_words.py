"""The words from which places are named. They are our own, and Spanish in either language, as on any map.

A city's name is worked out from its league's seed whenever it is shown, so any change to `cities` or to the words that
they use renames the cities of leagues in play. Add a style instead.
"""

from typing import NamedTuple


class Vocabulary(NamedTuple):
    """Each form has a word drawn for each {field}. One that is listed twice is drawn twice as often."""

    cities: tuple[str, ...]
    landmarks: dict[str, tuple[str, ...]]
    words: dict[str, str]  # with commas between them


FANTASY = Vocabulary(
    cities=(
        "{stem}{ending}",
        "{stem}{ending}",
        "{stem}{ending}",
        "{torre}{negra}",
        "{torre}{negra}",
        "{castro}{negro}",
        "{valde}{lobos}",
        "{puebla} de {stem}{ending}",
        "{stem}{ending} {del_rey}",
        "{puebla} {del_rey}",
        "{torre}{negra} de {stem}{ending}",  # without it, the largest board would have more squares than names
    ),
    landmarks={
        "mountain": ("{pico} {gris}", "{sierra} {callada}", "{pico} {del_eco}", "{sierra} de {stem}{ending}"),
        "forest": ("{bosque} {gris}", "{selva} {callada}", "{bosque} {del_eco}", "{bosque} de {stem}{ending}"),
        "lake": ("Lago {gris}", "Laguna {callada}", "Laguna {del_eco}", "Lago de {stem}{ending}"),
        "sea": ("Mar {gris}", "Mar {del_eco}", "Golfo de {stem}{ending}"),
        "ford": ("Vado {gris}", "Vado {del_eco}", "Vado de {stem}{ending}"),
    },
    words={
        "stem": "Alb,Ald,Alm,Arn,Arv,Ast,Belm,Berl,Bord,Brez,Calv,Cand,Carv,Cerv,Corv,Dorn,Elv,Erm,Esc,Fald,Fresn,"
        "Gald,Garv,Helm,Ilm,Irv,Jarn,Land,Lerm,Lum,Marv,Meld,Morl,Narv,Nog,Olm,Ond,Orv,Pald,Quint,Rond,Sald,Selm,"
        "Sorb,Tald,Tarv,Tord,Ulm,Urb,Vald,Vern,Yeld,Zald,Zarn",
        "ending": "ara,aria,edo,eda,ena,ares,anda,enza,ora,ueña,ales,ián,ona,uela,oria,amar,amira,ador,igia,enia,"
        "ante,osa,avia,ós",
        "torre": "Torre,Peña,Villa,Fuente,Piedra,Vega,Roca,Puerta,Nava,Loma,Dehesa,Muela",
        "negra": "negra,blanca,fría,vieja,brava,clara,dorada,parda,serena,luenga,bermeja,mansa,franca,zarca,lejana",
        "castro": "Castro,Pozo,Campo,Burgo,Soto,Prado,Muro,Cerro,Llano,Canto",
        "negro": "negro,blanco,frío,viejo,bravo,claro,dorado,pardo,sereno,luengo,bermejo,manso,franco,zarco,lejano",
        "valde": "Valde,Villarde,Torrede,Navade,Sotode,Fuende",
        "lobos": "lobos,cuervos,grullas,brumas,lanzas,ciervos,zarzas,nieblas,halcones,yunques,lunas,garzas,cardos",
        "puebla": "Puebla,Burgo,Castro,Alcázar,Villar,Atalaya,Otero,Campos,Torres,Hoz,Almenas,Mirador,Posada,Molinos",
        "del_rey": "del Rey,de la Reina,del Conde,del Alba,del Ocaso,de los Vientos,de las Lanzas,del Yunque,"
        "de la Marca,del Juramento,de los Bardos,de la Tregua,del Halcón,de las Campanas",
        "pico": "Pico,Monte,Risco,Macizo,Peñón",
        "sierra": "Sierra,Cumbre,Cresta,Aguja",
        "bosque": "Bosque,Hayedo,Robledal,Pinar,Encinar",
        "selva": "Selva,Fronda,Espesura,Arboleda",
        "gris": "Gris,Umbrío,Hondo,Dormido,Rojo,Amargo,Helado,Quieto,Salvaje,Olvidado,Maldito,Pálido,Viejo,Sombrío",
        "callada": "Callada,Negra,Encantada,Perdida,Blanca,Dormida,Amarga,Sombría,Brumosa,Prohibida,Dorada,Triste",
        "del_eco": "del Eco,del Trueno,del Lobo,de la Bruja,de las Ánimas,del Ermitaño,del Cuervo,de la Niebla,"
        "del Gigante,de los Susurros,del Dragón,de la Viuda,del Peregrino,de las Espadas,del Invierno,del Oso",
    },
)

SCIENCE_FICTION = Vocabulary(
    cities=(
        "{stem}{ending}",
        "{stem}{ending}",
        "{colonia} {stem}{ending}",
        "{colonia} {aurora}",
        "{colonia} {aurora}",
        "{stem}{ending} {prima}",
        "{aurora} {prima}",
        "{colonia} {stem}{ending} {prima}",
    ),
    landmarks={
        "mountain": ("{crater} {cero}", "{crater} {del_cometa}", "{crater} {stem}{ending}"),
        "forest": ("{jungla} {toxica}", "{jungla} {del_cometa}", "{jungla} de {stem}{ending}"),
        "lake": ("Lago {cero}", "Cuenca {toxica}", "Cuenca {del_cometa}", "Cuenca de {stem}{ending}"),
        "sea": ("Mar {cero}", "Mar {del_cometa}", "Océano de {stem}{ending}"),
        "ford": ("Istmo {cero}", "Esclusa {del_cometa}", "Viaducto {stem}{ending}"),
    },
    words={
        "stem": "Ax,Ast,Bor,Cael,Cign,Cor,Cron,Dax,Drac,Eb,Elt,Erid,Fob,Gal,Hadr,Hel,Hex,Ix,Kal,Kep,Lir,Lum,Meg,Nad,"
        "Neb,Nex,Ob,Om,Orb,Pol,Prax,Quir,Rig,Sid,Sol,Tal,Tax,Tel,Umbr,Val,Vex,Xan,Xer,Zel,Zor",
        "ending": "ara,aris,ania,ión,eon,era,ia,idia,ora,onia,os,una,eris,antis,ea,alis,oria,enia",
        "colonia": "Colonia,Estación,Base,Domo,Colmena,Enclave,Puerto,Bastión,Terminal,Núcleo,Arcología,Forja",
        "aurora": "Aurora,Cénit,Nadir,Eclipse,Horizonte,Vanguardia,Perihelio,Púlsar,Éxodo,Meridiano,Esperanza,"
        "Solsticio,Órbita,Vértice,Centinela,Génesis,Quásar,Paralaje,Umbral,Apogeo",
        "prima": "Prima,Secunda,Tercia,Alfa,Beta,Gamma,Delta,Sigma,Omega,Mayor,Menor,Cero,Siete,Nueve",
        "crater": "Cráter,Macizo,Volcán,Escarpe,Monte",
        "jungla": "Jungla,Maraña,Biosfera,Espesura,Reserva",
        "cero": "Cobalto,Ácido,Boreal,Austral,Magnético,Inerte,Carmesí,Espectral,Gélido,Fósil,Ámbar,Índigo",
        "toxica": "Tóxica,Mutante,Violeta,Radiante,Silente,Fósil,Carmesí,Espectral,Boreal,Austral",
        "del_cometa": "del Cometa,del Impacto,de la Sonda,de la Baliza,del Reactor,de las Esporas,de los Colonos,"
        "del Naufragio,de la Señal,de los Ecos,del Silicio,de la Anomalía",
    },
)
