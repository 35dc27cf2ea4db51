FUZZTIME ?= 30s
VERSION = $(or $(patsubst v%,%,$(shell git describe --tags --match 'v[0-9]*' --abbrev=12 --dirty 2>/dev/null)),0.1.0-dev)
PLATFORMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
GOBUILD = CGO_ENABLED=0 go build -trimpath -ldflags='-s -w -X main.version=$(VERSION)'

# Not every shell expands the tilde of PREFIX=~/.local.
root = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
bash_completions = $(root)/share/bash-completion/completions
zsh_completions = $(root)/share/zsh/site-functions
fish_completions = $(root)/share/fish/vendor_completions.d

.PHONY: build install uninstall dist test lint bench pgo fuzz

build:
	$(GOBUILD) -o bin/desugar ./cmd/desugar

install: build
	for shell in bash zsh fish; do bin/desugar completion $$shell >bin/completion.$$shell || exit; done
	umask 022 && mkdir -p "$(root)/bin" "$(bash_completions)" "$(zsh_completions)" "$(fish_completions)"
	install -m 755 bin/desugar "$(root)/bin/desugar"
	install -m 644 bin/completion.bash "$(bash_completions)/desugar"
	install -m 644 bin/completion.zsh "$(zsh_completions)/_desugar"
	install -m 644 bin/completion.fish "$(fish_completions)/desugar.fish"
	@[ -n "$(DESTDIR)" ] || case ":$$PATH:" in *":$(root)/bin:"*) ;; *) echo "Add $(root)/bin to PATH." ;; esac

uninstall:
	rm -f "$(root)/bin/desugar" "$(bash_completions)/desugar" "$(zsh_completions)/_desugar" "$(fish_completions)/desugar.fish"

# make dist PLATFORMS=linux/amd64 builds one archive.
dist:
	rm -rf dist
	go run ./scripts/dist -version '$(VERSION)' -o dist $(PLATFORMS)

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
	eval "$$(scripts/toolchains)" && go test -trimpath -run '^$$' -bench . -benchtime 2s \
		-o bin/desugar.test -cpuprofile cmd/desugar/default.pgo ./desugar

fuzz:
	scripts/fuzz $(FUZZTIME)
