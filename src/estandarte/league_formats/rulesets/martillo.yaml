# La Liga del Martillo. What is left out is the default, which is the league's own figure or our ruling for a gap.
format: estandarte-ruleset
version: 1
rules:
  # The defaults are narrower than the league's text on these two.
  flight_from_assault: true
  inactive_land_immune: true
