hebt: 1
tree: unused
doc: A missing value is an error, though no node takes it.
params: [{name: needed, type: bool}]
root: {type: succeed}
