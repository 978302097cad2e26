# Faction war: two or three teams contest a planet, and any game played at the club counts.
format: estandarte-ruleset
version: 1
rules:
  mode: challenges
  rounds: 10
  games_per_round: 0
  challenge_days: 0
  claim_win: 3
  claim_draw: 2
  claim_conquest: 2
  home_truce: 10
  team_renown: mean
  playoff_places: 0
  has_pairings: false
  has_alliances: false
  has_forge: false
  has_quests: false
  playing_income: 1
  victory_income: 1
  commander_income: 0
  extra_points: 100
  gift_limit: 4
  square_renown: 2
  victory_renown: 3
  terrains:
    plain: {name: {es: yermo, en: wastes}, gender: masculine, icon: wastes, colour: "#85858a"}
    hill: {name: {es: cráter, en: crater}, gender: masculine, icon: crater, colour: "#c0683a"}
    forest: {name: {es: campo de cristales, en: crystal field}, gender: masculine, icon: crystals, colour: "#8d68b8"}
    mountain: {name: {es: volcán, en: volcano}, gender: masculine, icon: volcano, colour: "#b8403a"}
    water: {name: {es: mar ácido, en: acid sea}, gender: masculine, colour: "#4aa39b"}
  constructions:
    pass:
      name: {es: reactor, en: reactor}
      plural: {es: reactores, en: reactors}
      gender: masculine
      icon: reactor
      built_on: [hill, mountain]
      traits: []
      garrison: 0
      cost: 4
      income: 2
    fortress:
      name: {es: búnker, en: bunker}
      plural: {es: búnkeres, en: bunkers}
      gender: masculine
      icon: bunker
      rounds: 1
      income: 0
      renown: 2
    city:
      name: {es: colonia, en: colony}
      plural: {es: colonias, en: colonies}
      gender: feminine
      icon: dome
      rounds: 2
      income: 2
    dock:
      name: {es: espaciopuerto, en: spaceport}
      plural: {es: espaciopuertos, en: spaceports}
      gender: masculine
      icon: spaceport
      traits: []
      cost: 3
      income: 1
