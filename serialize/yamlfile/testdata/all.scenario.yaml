hebt: 1
scenario: Every key
doc: For the reader.
ticks: 30
dt: 0.05
seed: 7
agents:
  - {name: chief, stack: [chief], commands: [ana]}
  - name: ana # The first.
    preset: hard
    blackboard: {ammo: 3, mood: red}
conditions: {HasEnemy: true, HealthBelow(33): no}
actions:
  # Slowly.
  FollowPath(walk): {ticks: 8}
  "Say(a, b)":
    result: failure
    then:
      conditions: {HasEnemy: false}
  Look:
timeline:
  - {tick: 4, agent: ana, hints: {COVER: positive}}
  - tick: 9
    stack: []
expect:
  - {agent: ana, from: 0, to: 21, never: FindCover}
  - {tick: 2, hint: COVER, is: neutral}
  - {runs: Look}
  - {status: running}
