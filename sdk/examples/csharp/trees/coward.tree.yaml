hebt: 1
tree: coward
over: sentry
root:
  type: hold_hint
  id: m6l5mjfg
  with: {name: HIDE}
