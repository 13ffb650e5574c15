hebt: 1
tree: tyrant
over: [general, archer, warrior, medic]
doc: Nobody retreats under him, whether he stands above the general or in his place.
root:
  type: parallel
  id: 8ffe9c01-649a-4bbc-b0d1-aaddc37fc905
  children:
    - type: hold_hint
      id: 1f2ff44f-1a3d-4bf5-b19b-0f2220118db8
      with: {name: RETREAT, state: negative}
