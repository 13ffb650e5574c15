hebt: 1
tree: rest
params: [{name: secs, type: float, default: 0.1}]
root: {type: wait, with: {seconds: $secs}}
