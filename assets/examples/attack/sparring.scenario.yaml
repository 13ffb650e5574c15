hebt: 1
scenario: Sparring with a player who keeps close watch
doc: Each action has a chance of success, so Tuning can measure the branches' rates from these runs.
ticks: 200
agents:
  - {name: fighter, stack: [keep_attacking]}
actions:
  Move: {ticks: 2, chance: 0.4}
  MoveThroughCover: {ticks: 3, chance: 0.9}
  CloseAttack: {chance: 0.2}
  MediumAttack: {chance: 0.45}
  LongAttack: {ticks: 2, chance: 0.7}
expect:
  - {runs: CloseAttack}
  - {runs: MediumAttack}
  - {runs: LongAttack}
  - {runs: MoveThroughCover}
