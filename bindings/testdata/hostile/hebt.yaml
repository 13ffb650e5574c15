hebt: 1
presets:
  "very hard!": {stack: ["1st tree"]}
  PresetNames: {stack: ["1st tree"]}
