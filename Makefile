.PHONY: run build test lint bench

# Opens the editor or, with no display, plays the example in the terminal.
run:
	@scripts/run

build:
	@scripts/install-missing build
	CGO_ENABLED=1 go build -o bin/ .

test:
	@scripts/install-missing test
	go test -timeout 30m $$(go list ./... | grep -v '^hebt/e2e$$')
	go test -race -timeout 30m ./engine
	@# A double-click needs the machine to itself.
	go test -timeout 30m ./e2e

lint:
	@scripts/install-missing lint
	scripts/lint
	luacheck --quiet .

bench:
	@scripts/install-missing test
	go test -run '^$$' -bench . -benchmem -timeout 60m -p 1 ./...
