hebt: 1
name: Every key
libraries:
  - ../shared/soldier.xml # From the game.
exports:
  - {format: lua, out: build/guard.lua, tree: guard}
presets:
  # For experts.
  hard:
    stack: [guard, kamikaze]
    hints: {COVER: negative}
