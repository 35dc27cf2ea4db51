FUZZTIME ?= 30s

.PHONY: build test lint bench fuzz

build:
	CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o bin/desugar ./cmd/desugar

# make test TESTFLAGS=-short leaves out the real programs and all Java compilers but one.
test:
	eval "$$(scripts/toolchains)" && go run ./scripts/testreport -timeout 60m $(TESTFLAGS) ./...

lint:
	scripts/lint

# make bench BENCHFLAGS=-h lists the options.
bench: build
	CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o bin/ ./bench ./bench/floor
	eval "$$(scripts/toolchains)" && bin/bench $(BENCHFLAGS)

fuzz:
	scripts/fuzz $(FUZZTIME)
