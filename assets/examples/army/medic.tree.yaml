hebt: 1
tree: medic
doc: Heals when the enemy is near or he is told to, and retreats when hurt.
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
          branch: HEAL
          condition:
            type: or
            children:
              - {type: EnemyNear}
              - {type: hint, with: {name: HEAL}}
          children:
            - {type: Heal}
        - {type: HoldPosition, branch: HOLD}
