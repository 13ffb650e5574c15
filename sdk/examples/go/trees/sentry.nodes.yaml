hebt: 1
library: sentry
actions:
  - name: WalkTo
    params:
      - {name: place, type: string}
    preview: {ticks: 3}
  - {name: Shout}
conditions:
  - {name: SeesIntruder}
