hebt: 1
scenario: Left alone, each fights when the enemy is near and retreats when hurt
ticks: 20
agents:
  - {name: archer, stack: [archer]}
  - {name: warrior, stack: [warrior]}
  - {name: medic, stack: [medic]}
conditions: {EnemyNear: true}
timeline:
  - {tick: 10, conditions: {LowHealth: true}}
expect:
  - {agent: archer, tick: 0, runs: Shoot}
  - {agent: warrior, tick: 0, runs: Charge}
  - {agent: medic, tick: 0, runs: Heal}
  - {to: 9, never: Retreat}
  - {tick: 10, runs: Retreat}
