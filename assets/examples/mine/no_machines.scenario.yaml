hebt: 1
scenario: Without machines, coal is carried by hand
ticks: 10
agents:
  - {name: miner, stack: [coal, no_machines]}
expect:
  - {from: 1, to: 10, runs: Take}
  - {never: GetInVehicle}
