hebt: 1
tree: mood
over: base
pace: stepwise
root:
  type: parallel
  children:
    - {type: hold_hint, with: {name: "OFF"}, condition: {type: flag, with: {key: restless}}}
    - {type: hold_hint, with: {name: "\" ) os.exit( \"", state: $mood}}
