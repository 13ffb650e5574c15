hebt: 1
tree: warrior
doc: Charges when the enemy is near or he is told to, and retreats when hurt.
root:
  type: loop
  children:
    - type: reactive_selector
      children:
        - type: if
          branch: RETREAT
          condition: {type: LowHealth}
          children:
            - {type: Retreat}
        - type: if
          branch: ATTACK
          condition:
            type: or
            children:
              - {type: EnemyNear}
              - {type: hint, with: {name: ATTACK}}
          children:
            - {type: Charge}
        - {type: HoldPosition, branch: HOLD}
