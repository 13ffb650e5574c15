hebt: 1
tree: no_machines
over: [coal]
doc: Spares the excavator, so that coal is carried by hand.
root:
  type: hold_hint
  with: {name: BY_EXCAVATOR, state: negative}
