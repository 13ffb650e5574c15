hebt: 1
tree: coward
over: guard
doc: Hides whether hurt or not.
root:
  type: parallel
  id: fnb6cjwq
  children:
    - type: hold_hint
      id: qvdq1d6h
      with: {name: COVER, state: positive}
