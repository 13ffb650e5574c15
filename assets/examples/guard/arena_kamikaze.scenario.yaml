hebt: 1
scenario: In the arena, a wounded kamikaze charges
ticks: 100
world: arena
agents:
  - {name: kamikaze, stack: [guard, kamikaze]}
  - {name: hall, stack: [guard]}
  - {name: vault, stack: [guard]}
player: [go 7 4, shoot kamikaze, shoot kamikaze]
expect:
  - {agent: kamikaze, from: 35, runs: FindPathToEnemy}
  - {agent: kamikaze, from: 35, runs: RangeAttack}
