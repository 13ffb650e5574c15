hebt: 1
library: guard
actions:
  - {name: StopMoving, group: Movement}
  - {name: NextWaypoint, group: Movement, doc: Finds a path to the next point of the route.}
  - {name: FindCover, group: Movement, doc: Finds a path to a spot the enemy cannot see.}
  - {name: FindPathToEnemy, group: Movement}
  - name: FollowPath
    group: Movement
    doc: Moves along the path found last. Ends on arrival.
    params:
      - {name: gait, type: enum, values: [walk, run], default: run}
    preview: {ticks: 8}
  - name: FaceEnemy
    group: Combat
    preview: {ticks: 2}
  - name: RangeAttack
    label: Range attack
    group: Combat
    preview: {ticks: 3}
  - name: Reload
    group: Combat
    preview: {ticks: 5, then: {conditions: {LowAmmo: false}}}
conditions:
  - {name: Alive, preview: true}
  - {name: HasEnemy}
  - {name: EnemyOccluded}
  - {name: UnderAttack}
  - {name: LowHealth}
  - {name: LowAmmo}
  - {name: InCover}
