hebt: 1
tree: general
over: [archer, warrior, medic]
doc: Archers first, while the others hold; then warriors and medics. The wounded may retreat, unless a tyrant forbids it.
root:
  type: parallel
  id: c4db75a1-af36-468e-9ea2-a0e466a4e95f
  children:
    - type: hold_hint
      id: eb02a27a-4ce2-491a-bc36-7389dd3e8934
      with: {name: RETREAT, state: negative}
      condition:
        type: hint
        id: 73583487-0fd6-49f1-9633-7c7ecb388ccc
        with: {name: RETREAT, state: negative}
    - type: hold_hint
      id: a3db4f57-7587-4679-b7f8-a424a41a4d0e
      with: {name: RETREAT}
    - type: hold_hint
      id: d8796e41-2868-4013-8a46-aef399a54f5a
      with: {name: ATTACK, to: archer}
    - type: hold_hint
      id: 7ba1768f-90bf-47d2-93ac-407b2637a61a
      with: {name: HOLD, to: warrior}
      condition:
        type: not
        id: c287e24c-1eab-409c-84f5-de0e707cc7fd
        children:
          - type: EnemyWeakened
            id: dcc24453-d27d-43b7-9bea-a0439ee44233
    - type: hold_hint
      id: 14e56713-6543-45dc-8128-8113ba0f6737
      with: {name: HOLD, to: medic}
      condition:
        type: not
        id: 893c9481-9f9c-4dc8-8868-bd1d7434a1e9
        children:
          - type: EnemyWeakened
            id: a2a7c65e-18d0-4fe3-a79b-4dd2d76a270b
    - type: hold_hint
      id: ccb33430-0819-4cbe-b660-fd50c1042091
      with: {name: ATTACK, to: warrior}
      condition:
        type: EnemyWeakened
        id: 29800d63-d945-46c0-9582-4a5e22dfd72d
    - type: hold_hint
      id: d1ef9c53-6cfb-47f2-9e5b-b3f99c1d9c58
      with: {name: HEAL, to: medic}
      condition:
        type: EnemyWeakened
        id: b09db5a3-9d8e-4de7-8900-88164c919612
