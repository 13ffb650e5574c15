hebt: 1
tree: sentry
doc: Walks a round, and raises the alarm on seeing an intruder.
root:
  type: forever
  children:
    - type: reactive_selector
      children:
        - branch: ALARM
          type: if
          condition: {type: SeesIntruder}
          children:
            - type: Shout
        - branch: PATROL
          type: sequence
          children:
            - {type: WalkTo, with: {place: the gate}}
            - {type: WalkTo, with: {place: the tower}}
        - branch: HIDE
          type: WalkTo
          with: {place: the cellar}
