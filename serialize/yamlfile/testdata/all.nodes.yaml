hebt: 1
library: all
doc: Every key.
conditions:
  - {name: Alive, preview: true}
  - {name: Secret, all_levels: false}
actions:
  - {name: Walk, group: Movement/Slow, all_levels: true}
  # Takes a while.
  - name: Reload
    label: Reload gun
    doc: Fills the gun.
    params:
      - {name: rounds, type: int, min: 1, max: 30, default: 6, doc: How many.}
      - name: hand # Either.
        type: enum
        values: [left, right]
        optional: true
    preview: {ticks: 5, chance: 0.5, then: {conditions: {LowAmmo: false}, blackboard: {ammo: 6}, later: 1}}
    lua: {start: "Reload({0})", end: End(), middle: x}
    lua.start: not the one in lua # Nor is this.
    foreign: {tag: Action}
composites:
  - {name: Pipeline, preview: {as: sequence}}
decorators:
  - {name: Rate, preview: {as: throttle, exact: false}}
builtins:
  - {name: loop, label: Repeat, all_levels: false, lua: {start: Loop()}}
components:
  - name: Take
    performs: [Take, Leave]
    needs: Hands
    limits:
      - {action: Take, param: weight, op: "<=", attribute: strength}
keys:
  - {name: ammo, type: int}
