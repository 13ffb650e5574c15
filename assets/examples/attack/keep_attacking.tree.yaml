hebt: 1
tree: keep_attacking
doc: Attacks again and again, so that one run has many tries.
root:
  type: forever
  children:
    - {type: subtree, with: {tree: attack}}
