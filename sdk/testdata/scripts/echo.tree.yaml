hebt: 1
tree: echo
doc: Its $word is the blackboard's, though the tree around it has a parameter of that name.
root: {type: Say, with: {text: $word}}
