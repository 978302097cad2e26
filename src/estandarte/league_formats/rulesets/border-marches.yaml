# Border marches: a map of regions, one step a round, and banners that meet fight.
format: estandarte-ruleset
version: 1
rules:
  rounds: 12
  meeting: battle
  flight_from_assault: true
  home_defends_as_main: true
  zone_radius: 0
  squares_per_banner: 4
  city_counts_as: 2
  banners:
    main: {budget: 1, difficult_cost: 1}
    secondary: {budget: 1, difficult_cost: 1}
    scout: {budget: 1, difficult_cost: 1}
    artillery: {budget: 1, difficult_cost: 1}
  playing_income: 1
  victory_income: 1
  commander_income: 0
  square_renown: 2
  constructions:
    fortress: {rounds: 1, income: 1, traits: [refuge]}
    city: {rounds: 2, income: 2}
