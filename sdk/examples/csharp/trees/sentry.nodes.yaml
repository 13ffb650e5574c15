hebt: 1
library: sentry
actions:
  - name: Walk
    params:
      - {name: to, type: string}
      - {name: steps, type: int, default: 3}
    preview: {ticks: 3}
  - name: Say
    params:
      - {name: words, type: string}
conditions:
  - {name: SeesWolf}
