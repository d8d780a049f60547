# The rules of house.toml, for `uno.from_dict(yaml.safe_load(text), uno.Rules)`.
preset: party
stacking: rising
deflect: true
target_score: 200
deck:
  base: classic
  cards:
    - card: wild draw eight
      copies: 2
      points: 80
      effects:
        - type: draw_cards
          n: 8
