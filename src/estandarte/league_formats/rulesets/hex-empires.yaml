# Hexagon empires: results buy tiles, mines and castles, and the first to hold ten tiles wins.
format: estandarte-ruleset
version: 1
rules:
  mode: challenges
  rounds: 12
  places_to_win: 10
  playoff_places: 0
  games_per_round: 1
  claim_win: 3
  claim_draw: 2
  stakes: neutral_first
  home_truce: 12
  extra_points: 100
  lot_cost: 3
  has_forge: false
  has_quests: false
  playing_income: 1
  victory_income: 1
  commander_income: 0
  constructions:
    pass:
      name: {es: mina, en: mine}
      plural: {es: minas, en: mines}
      gender: feminine
      icon: mine
      built_on: [hill, mountain]
      traits: []
      garrison: 0
      cost: 3
      income: 2
    fortress:
      name: {es: castillo, en: castle}
      plural: {es: castillos, en: castles}
      gender: masculine
      icon: castle
      cost: 5
      rounds: 1
      income: 0
    city: {cost: 10, rounds: 2, income: 2}
    dock: {cost: 3, income: 1}
