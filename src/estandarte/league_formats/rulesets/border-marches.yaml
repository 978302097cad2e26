# Border marches: a map of regions, one step a round, and banners that meet fight.
format: estandarte-ruleset
version: 1
rules:
  rounds: 12
  meeting: battle
  flight_from_assault: true
  home_truce: 12
  zone_radius: 0
  squares_per_banner: 4
  city_counts_as: 1
  banners:
    main: {budget: 1, difficult_cost: 1}
    secondary: {budget: 1, difficult_cost: 1}
    scout: {budget: 1, difficult_cost: 1}
    artillery: {budget: 1, difficult_cost: 1}
  playing_income: 1
  victory_income: 1
  commander_income: 0
  extra_points: 100
  square_renown: 3
  victory_renown: 3
  constructions:
    fortress: {rounds: 2, income: 1, traits: [refuge]}
    city: {rounds: 2, income: 2}
