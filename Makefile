.PHONY: run build dist test race lint bench screenshots

# Opens the editor or, with no display, plays the example in the terminal.
run:
	@scripts/run

build:
	@scripts/install-missing build
	CGO_ENABLED=1 go build -o bin/ .

# The packages of a release: see docs/install.md.
dist:
	@scripts/install-missing dist
	go run ./packaging

test:
	@scripts/install-missing test
	go test -timeout 30m $$(go list ./... | grep -v '^hebt/e2e$$')
	go test -race -timeout 30m ./engine ./link/... ./preview/live ./preview/history
	@# A double-click needs the machine to itself. The cache does not know that these tests build the whole program.
	go test -count=1 -timeout 30m ./e2e

# Every test under the race detector, which makes the editor's several times slower.
race:
	@scripts/install-missing test
	go test -race -timeout 120m $$(go list ./... | grep -v '^hebt/e2e$$')
	go test -race -timeout 60m ./e2e

lint:
	@scripts/install-missing lint
	scripts/lint
	luacheck --quiet .

# Remakes docs/images by driving the editor.
screenshots:
	@scripts/install-missing test
	go test -count=1 ./e2e -run 'TestMainJob|TestImages' -images ../docs/images

bench:
	@scripts/install-missing test
	go test -run '^$$' -bench . -benchmem -timeout 60m -p 1 ./...
