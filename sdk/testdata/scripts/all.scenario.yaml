hebt: 1
scenario: all
ticks: 60
dt: 0.1
seed: 7
agents:
  - {name: ana, stack: [base, mood]}
blackboard: {word: board, patience: 0.3, present: true, mood: positive}
conditions: {Near: false, Near(0.3): true, Flag: false}
actions:
  Say: {ticks: 1}
  Say(board): {ticks: 2}
  Say($5): {ticks: 3}
  Burst(5): {ticks: 2}
  Sequence: {result: failure}
timeline:
  - {tick: 20, blackboard: {restless: true, patience: 0.1}}
  - {tick: 30, blackboard: {mood: negative}}
  - {tick: 40, blackboard: {present: 3}}
