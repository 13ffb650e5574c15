hebt: 1
tree: sentry
pace: stepwise
doc: Has the keys that the other trees lack.
params:
  - {name: rest, type: float, default: 2, min: 0, max: 9, doc: In seconds.}
foreign:
  tool:
    kept: true
root:
  type: random_selector
  id: top
  label: Pass the time
  note: Either will do.
  children:
    - branch: REST
      type: wait
      id: rest
      weight: 3
      success: 0.5
      with: {seconds: $rest}
    - type: if
      id: look
      condition:
        type: not
        id: "no"
        children:
          - type: HasEnemy
            id: enemy
      children:
        - type: FollowPath
          id: walk
          with: {gait: walk}
    - type: succeed
      id: idle
      disabled: true
loose:
  - type: fail
    id: spare
layout:
  direction: top_down
  offsets:
    rest: [120, -40]
  collapsed:
    - look
