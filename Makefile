FUZZTIME ?= 30s
GOBUILD = CGO_ENABLED=0 go build -trimpath -ldflags='-s -w'

.PHONY: build test lint bench pgo fuzz

build:
	$(GOBUILD) -o bin/desugar ./cmd/desugar

# make test TESTFLAGS=-short leaves out the real programs and all Java compilers but one.
test:
	eval "$$(scripts/toolchains)" && go run ./scripts/testreport -timeout 60m $(TESTFLAGS) ./...

lint:
	scripts/lint

# make bench BENCHFLAGS=-h lists the options.
bench: build
	$(GOBUILD) -o bin/ ./bench/...
	eval "$$(scripts/toolchains)" && bin/bench $(BENCHFLAGS)

# Renews the profile that guides the compiler. A stale one is harmless, only less useful.
pgo:
	eval "$$(scripts/toolchains)" && go test -trimpath -run '^$$' -bench RewriteArchive -benchtime 2s \
		-o bin/desugar.test -cpuprofile cmd/desugar/default.pgo ./desugar

fuzz:
	scripts/fuzz $(FUZZTIME)
