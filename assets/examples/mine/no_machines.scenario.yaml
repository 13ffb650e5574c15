hebt: 1
scenario: Without machines, coal is carried by hand
ticks: 10
agents:
  - {name: miner, stack: [coal, no_machines]}
expect:
  - {from: 0, to: 9, runs: Take}
  - {never: GetInVehicle}
