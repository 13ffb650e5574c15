hebt: 1
library: army
actions:
  - {name: Charge, doc: Runs at the enemy and strikes., preview: {ticks: 4}}
  - {name: Shoot, doc: Looses one arrow., preview: {ticks: 3}}
  - {name: Heal, doc: Goes to the front and tends the wounded., preview: {ticks: 4}}
  - {name: HoldPosition, label: Hold position, preview: {ticks: 4}}
  - {name: Retreat, doc: Leaves the field., preview: {ticks: 4}}
conditions:
  - {name: EnemyNear}
  - {name: LowHealth}
  - {name: EnemyWeakened, doc: The arrows have thinned the enemy's ranks.}
