hebt: 1
scenario: With a tyrant over the general, the plan goes ahead and nobody retreats
ticks: 30
agents:
  - {name: general, stack: [general, tyrant], commands: [archer, warrior, medic]}
  - {name: archer, stack: [archer]}
  - {name: warrior, stack: [warrior], conditions: {EnemyNear: true}}
  - {name: medic, stack: [medic], conditions: {EnemyNear: true}}
timeline:
  - {tick: 10, conditions: {EnemyWeakened: true, EnemyNear: false}}
  - {tick: 20, conditions: {LowHealth: true}}
expect:
  - {agent: archer, tick: 0, runs: Shoot}
  - {agent: warrior, to: 9, never: Charge}
  - {agent: medic, to: 9, never: Heal}
  - {agent: warrior, tick: 10, runs: Charge}
  - {agent: medic, tick: 10, runs: Heal}
  - {agent: archer, never: Retreat}
  - {agent: warrior, never: Retreat}
  - {agent: medic, never: Retreat}
