hebt: 1
library: game
actions:
  - name: Say
    params: [{name: text, type: any, default: hush}]
    lua: {start: "game.ai:say( {0} )"}
  - name: Burst
    params: [{name: rounds, type: int, default: 3}]
    lua: {start: "for i = 1, {0} do\n  addShot()\n--@ not a remark\nend", end: "endNode()"}
  - {name: "Go \"home\" ]] \\ 敵", params: [{name: end, type: string, optional: true}, {name: n, type: float, default: 1}]}
  - {name: Sequence}
  - {name: FireAction}
conditions:
  - name: Near
    params: [{name: metres, type: float}]
    lua: {start: "addDistance( '<', {0} ) -- ("}
  - {name: Flag}
decorators:
  - name: Retry
    params: [{name: note, type: string, default: again}, {name: attempts, type: int, default: 2}]
    preview: {as: until_success}
    lua: {start: "retry( {1}, function()", end: "end\n)"}
  - {name: Branch, params: [{name: times, type: int, default: 2}], preview: {as: loop}}
composites:
  - {name: Pick, preview: {as: random_selector}}
