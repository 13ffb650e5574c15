hebt: 1
scenario: In the arena, a coward hides while the others fight
ticks: 110
world: arena
agents:
  - {name: coward, stack: [guard, coward]}
  - {name: hall, stack: [guard]}
  - {name: vault, stack: [guard]}
  - {name: rover, stack: [guard]}
player: [go 16 3, wait 1, go 20 10]
expect:
  - {agent: coward, tick: 0, runs: FindCover}
  - {agent: coward, never: RangeAttack}
  - {agent: hall, runs: RangeAttack}
