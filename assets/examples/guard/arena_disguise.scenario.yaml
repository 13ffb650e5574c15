hebt: 1
scenario: In the arena, the player kills a guard and walks among the others until attacking again
ticks: 260
world: arena
agents:
  - {name: victim}
  - {name: witness}
  - {name: vault}
  - {name: rover}
stack: [guard, disguise]
player: [kill victim, follow witness]
timeline:
  - {tick: 180, player: [shoot witness]}
expect:
  - {agent: victim, tick: 50, status: success}
  - {agent: witness, from: 50, to: 179, hint: PATROL, is: positive}
  - {from: 50, to: 179, never: RangeAttack}
  - {agent: witness, from: 180, runs: RangeAttack}
