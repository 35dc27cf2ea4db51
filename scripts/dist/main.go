// Dist builds the release archives and their checksums. Run it with make dist.
//
// The bytes depend only on the sources, the version, the commit's time and the release of Go.
package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

const checksumFile = "SHA256SUMS"

var (
	documents   = []string{"README.md", "CHANGELOG.md", "LICENSE", "docs", "examples"}
	completions = map[string]string{"bash": "desugar.bash", "zsh": "_desugar", "fish": "desugar.fish", "powershell": "desugar.ps1"}
)

func main() {
	log.SetFlags(0)
	version, out := flag.String("version", "", "the version"), flag.String("o", "dist", "the output directory")
	flag.Parse()
	if err := run(*version, *out, flag.Args()); err != nil {
		log.Fatal("dist: ", err)
	}
}

func run(version, out string, platforms []string) error {
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) || len(platforms) == 0 {
		return errors.New("usage: dist -version VERSION [-o DIRECTORY] OS/ARCH...; a version has letters, digits and .+-_")
	}
	modified, err := sourceTime()
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "desugar-dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	common, err := commonFiles(scratch, version)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range slices.Compact(slices.Sorted(slices.Values(platforms))) {
		system, arch, ok := strings.Cut(platform, "/")
		if !ok {
			return fmt.Errorf("the platform %q is not OS/ARCH", platform)
		}
		binary, err := build(scratch, version, system, arch)
		if err != nil {
			return err
		}
		program, err := os.ReadFile(binary)
		if err != nil {
			return err
		}
		top := strings.Join([]string{"desugar", version, system, arch}, "-")
		name, pack := top+".tar.gz", packTar
		if system == "windows" {
			name, pack = top+".zip", packZip
		}
		archive, err := pack(top, append([]file{{filepath.Base(binary), program}}, common...), modified)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, checksumFile), sums, 0o666)
}

// build returns the path of a static binary. It overrides the settings of Go that a user may have changed.
func build(scratch, version, system, arch string) (string, error) {
	binary := filepath.Join(scratch, system+"-"+arch, "desugar")
	if system == "windows" {
		binary += ".exe"
	}
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+version, "-o", binary, "./cmd/desugar")
	cmd.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0",
		"GOFLAGS=-mod=readonly", "GOWORK=off", "GOAMD64=v1", "GOARM64=v8.0", "GOEXPERIMENT=", "GOFIPS140=off")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("cannot build for %s/%s: %w", system, arch, err)
	}
	return binary, nil
}

// commonFiles returns what all archives have, in order.
func commonFiles(scratch, version string) (files []file, err error) {
	host, err := build(scratch, version, runtime.GOOS, runtime.GOARCH)
	if err != nil {
		return nil, err
	}
	for shell, name := range completions {
		script, err := exec.Command(host, "completion", shell).Output()
		if err != nil {
			return nil, fmt.Errorf("completion %s: %w", shell, err)
		}
		files = append(files, file{"completions/" + name, script})
	}
	paths, err := documentPaths()
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file{path, data})
	}
	slices.SortFunc(files, func(a, b file) int { return cmp.Compare(a.path, b.path) })
	return files, nil
}

// documentPaths asks git where it can, so that what a build of an example left behind stays out.
func documentPaths() (paths []string, err error) {
	if listed, _ := exec.Command("git", append([]string{"ls-files", "-z", "--"}, documents...)...).Output(); len(listed) > 0 {
		return strings.Split(strings.TrimSuffix(string(listed), "\x00"), "\x00"), nil
	}
	for _, top := range documents {
		err := fs.WalkDir(os.DirFS("."), top, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				paths = append(paths, path)
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return paths, nil
}

// sourceTime is SOURCE_DATE_EPOCH, or the commit's time, and no earlier than a zip can say.
func sourceTime() (time.Time, error) {
	const year1980 = 315532800
	commit, _ := exec.Command("git", "log", "-1", "--no-show-signature", "--format=%ct").Output() // there may be no repository
	seconds, err := strconv.ParseInt(cmp.Or(os.Getenv("SOURCE_DATE_EPOCH"), strings.TrimSpace(string(commit)), "0"), 10, 64)
	if err != nil {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH: %w", err)
	}
	return time.Unix(max(seconds, year1980), 0).UTC(), nil
}
