hebt: 1
scenario: With a tyrant in the general's place, nobody retreats
ticks: 30
agents:
  - {name: general, stack: [tyrant], commands: [archer, warrior, medic]}
  - {name: archer, stack: [archer]}
  - {name: warrior, stack: [warrior]}
  - {name: medic, stack: [medic]}
conditions: {LowHealth: true}
expect:
  - {never: Retreat}
