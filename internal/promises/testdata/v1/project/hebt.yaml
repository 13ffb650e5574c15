hebt: 1
name: Version 1
libraries:
  - soldier.nodes.xml
exports:
  - {format: lua, out: build/guard.lua, tree: guard}
presets:
  easy:
    stack: [guard, coward]
    hints: {COVER: positive}
