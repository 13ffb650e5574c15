version: "2"

run:
  build-tags: [probe]
  allow-parallel-runners: true

linters:
  default: none
  enable:
    - errcheck
    - govet
    - revive
    - staticcheck

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
