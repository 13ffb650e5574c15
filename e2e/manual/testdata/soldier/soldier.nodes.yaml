hebt: 1
library: soldier
actions: [{name: FollowPath, params: [{name: gait, type: enum, values: [walk, run], default: run}]}]
conditions: [{name: LowAmmo}]
