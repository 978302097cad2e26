# Turf war: a list of territories, each with its boon, staked in challenges. The neutral ones go first.
format: estandarte-ruleset
version: 1
rules:
  mode: challenges
  rounds: 8
  reach: anywhere
  stakes: neutral_first
  home_truce: 8
  pairing_points: 1000
  playoff_points: 1000
  has_alliances: false
  has_quests: false
  playing_income: 1
  victory_income: 1
  commander_income: 0
  extra_points: 50
  victory_renown: 2
  constructions:
    pass:
      name: {es: puesto de vigía, en: lookout}
      plural: {es: puestos de vigía, en: lookouts}
      gender: masculine
      icon: tower
      built_on: []
      traits: []
      income: 0
    fortress:
      name: {es: refugio, en: safe house}
      plural: {es: refugios, en: safe houses}
      gender: masculine
      icon: bunker
      rounds: 1
      income: 0
    city:
      name: {es: guarida, en: den}
      plural: {es: guaridas, en: dens}
      gender: feminine
      icon: camp
      rounds: 2
      income: 2
    dock:
      name: {es: taller, en: workshop}
      plural: {es: talleres, en: workshops}
      gender: masculine
      icon: factory
      traits: []
      cost: 4
      income: 2
