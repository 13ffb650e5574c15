# Top of the file.

# Above the version.
hebt: 1
tree: sentry   # Beside the name.
over: [guard, 'it''s # no comment']
pace: stepwise
for: Labourer
doc: |  # Beside a block.
  Two lines, and
  # this is text.
params:
- {name: gait, type: enum, values: [walk, run, NO], default: walk}
x-shared: &slow {gait: walk, speed: 007}
foreign: {dialect: btcpp, ports: [1, "2", yes], when: 2001-12-14, odd: !tag value}
root:
  type: selector
  id: top
  colour: red # Beside an unknown key.
  children:
  # Above an item.
  - {branch: NO, type: Walk, with: *slow, weight: 2}  # Beside a flow map.
  - branch: null
    type: Walk
    with:
      <<: *slow # Beside a merge.
      # Above a parameter.
      speed: 1.50
      say: "a # b"
      list: [1, {a: b}]
      # Below the parameters.
    disabled: false # Beside what is not written.
  - # Beside a dash.
    branch: 007
    type: check
    label: a#b
    condition: { # Inside a flow map.
      type: hint, with: {name: null}
    }
    loose: [{type: not, children: []}]
    success: 0.5
    note: >
      Folded
      text.
loose:
  - {type: Unknown, id: stray, disabled: yes}
layout:
  direction: top_down
  zoom: 2
  offsets:
    stray: [10, -20.5]
    gone: [1, 2] # Beside a node that is gone.
  collapsed: [top]
# End of the file.
