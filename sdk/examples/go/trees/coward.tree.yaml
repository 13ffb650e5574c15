hebt: 1
tree: coward
over: sentry
doc: Would rather hide.
root:
  type: hold_hint
  with: {name: HIDE}
