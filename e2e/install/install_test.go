package install

import (
	"debug/elf"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/internal/jvmtest"
)

const lowerTheJar = "desugar app.jar -o out.jar --target 7\n"

func TestInstallFromArchive(t *testing.T) {
	jvmtest.Slow(t)
	const makeDist = "make dist VERSION=1.2.3 PLATFORMS=" + runtime.GOOS + "/" + runtime.GOARCH
	const platform = runtime.GOOS + "-" + runtime.GOARCH
	u, checkout, elsewhere := newUser(t), snapshot(t), t.TempDir()
	u.shell(t, checkout, makeDist)
	u.shell(t, elsewhere, "umask 077; git clone -q 'file://"+checkout+"' .; echo stray >docs/untracked.md; TZ=Asia/Tokyo "+makeDist)
	sums := func(dir string) string { return string(jvmtest.ReadFile(t, filepath.Join(dir, "dist/SHA256SUMS"))) }
	expect.Equal(t, "the checksums from another checkout", sums(elsewhere), sums(checkout))

	dir := jvmtest.Read(t, filepath.Join(checkout, "dist")).WriteDir(t, t.TempDir())
	expect.NoError(t, os.RemoveAll(checkout))
	sampleClasses(t).WriteJar(t, filepath.Join(dir, "app.jar"))
	steps := strings.ReplaceAll(installSteps(t, "From an archive", "sh", ""), "linux-amd64", platform)
	if out := u.shell(t, dir, steps+lowerTheJar); !strings.HasSuffix(out, ".tar.gz: OK\ndesugar 1.2.3\n") {
		t.Errorf("the steps printed %q", out)
	}
	wantHello(t, 7, filepath.Join(dir, "out.jar"))

	unpacked := jvmtest.Read(t, filepath.Join(dir, "desugar-1.2.3-"+platform))
	for _, name := range []string{"README.md", "docs/install.md", "completions/desugar.bash", "completions/_desugar", "completions/desugar.fish", "completions/desugar.ps1"} {
		if len(unpacked[name]) == 0 {
			t.Errorf("the archive lacks %s", name)
		}
	}
	if runtime.GOOS == "linux" {
		binary, err := elf.Open(filepath.Join(u.home, ".local/bin/desugar"))
		expect.NoError(t, err)
		defer binary.Close()
		expect.Equal(t, "the binary is static", binary.Section(".interp") == nil, true)
	}
}

func TestInstallFromClone(t *testing.T) {
	jvmtest.Slow(t)
	u, dir := newUser(t), t.TempDir()
	clone := filepath.Join(dir, "desugar")
	u.shell(t, dir, installSteps(t, "From source", "sh", snapshot(t)))

	staged := t.TempDir()
	u.shell(t, clone, "make install PREFIX='/opt/my tools' DESTDIR='"+staged+"'")
	want := []string{"bin/desugar", "share/bash-completion/completions/desugar", "share/fish/vendor_completions.d/desugar.fish", "share/zsh/site-functions/_desugar"}
	expect.Equal(t, "files in the home", jvmtest.Read(t, filepath.Join(u.home, ".local")).Names(), want)
	expect.Equal(t, "files in DESTDIR", jvmtest.Read(t, filepath.Join(staged, "opt/my tools")).Names(), want)
	u.shell(t, clone, "make uninstall PREFIX='/opt/my tools' DESTDIR='"+staged+"'")
	expect.Equal(t, "files after uninstall", len(jvmtest.Read(t, staged)), 0)

	expect.NoError(t, os.RemoveAll(clone))
	sampleClasses(t).WriteJar(t, filepath.Join(dir, "app.jar"))
	u.shell(t, dir, "~/.local/bin/"+lowerTheJar)
	wantHello(t, 7, filepath.Join(dir, "out.jar"))
}

func TestImportFromAnotherModule(t *testing.T) {
	jvmtest.Slow(t)
	dir := jvmtest.Files{
		"main.go": []byte(installSteps(t, "As a Go library", "go", "")),
		"app.jar": sampleClasses(t).Zip(t),
	}.WriteDir(t, filepath.Join(t.TempDir(), "hello"))
	u := newUser(t)
	u.env = append(u.env, "GOFLAGS=-trimpath -buildvcs=false") // With these, the build cache serves any directory.
	const want = "2 lambdas removed; Hello is for Java 7\n"
	expect.Equal(t, "output", u.shell(t, dir, installSteps(t, "As a Go library", "sh", snapshot(t))), want)
	wantHello(t, 7, filepath.Join(dir, "out"))
	expect.Equal(t, "output when vendored", u.shell(t, dir, "go mod vendor; rm -rf ../desugar; go run ."), want)
}

// installSteps returns the code under a heading of docs/install.md, with a repository for the placeholder.
func installSteps(t *testing.T, heading, language, repository string) string {
	t.Helper()
	_, section, _ := strings.Cut(string(jvmtest.ReadFile(t, "../../docs/install.md")), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	return strings.ReplaceAll(fencedBlocks(t, section, language), "https://example.com/desugar.git", "'file://"+repository+"'")
}

// A user has an empty home, no network for Go, and the Go caches of whoever runs the tests.
type user struct {
	home string
	env  []string
}

func newUser(t *testing.T) *user {
	u := &user{home: t.TempDir()}
	// Root's PREFIX is outside the home, so a fake id program tells make that the user is not root.
	shims := t.TempDir()
	expect.NoError(t, os.WriteFile(filepath.Join(shims, "id"), []byte("#!/bin/sh\necho 1000\n"), 0o777))
	goEnv := strings.Split(jvmtest.Output(t, jvmtest.Command(t, "go", "env", "GOROOT", "GOCACHE", "GOMODCACHE")), "\n")
	u.env = []string{
		"HOME=" + u.home,
		"PATH=" + strings.Join([]string{shims, u.home + "/.local/bin", goEnv[0] + "/bin", os.Getenv("PATH")}, ":"),
		"GOCACHE=" + goEnv[1], "GOMODCACHE=" + goEnv[2], "GOPROXY=off", "GOSUMDB=off", "GOTOOLCHAIN=local",
	}
	return u
}

// shell runs commands, which must all succeed, and returns their standard output.
func (u *user) shell(t *testing.T, dir, script string) string {
	t.Helper()
	cmd := jvmtest.Command(t, "sh", "-ec", script)
	cmd.Dir, cmd.Env = dir, u.env
	return jvmtest.Output(t, cmd)
}

// snapshot returns a new repository of the files as they are now, committed or not.
func snapshot(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "desugar") // A clone takes this name.
	listed := jvmtest.Output(t, jvmtest.Command(t, jvmtest.Program(t, "git"), "-C", "../..", "ls-files", "-z", "--cached", "--others", "--exclude-standard"))
	for name := range strings.SplitSeq(strings.TrimSuffix(listed, "\x00"), "\x00") {
		from, to := filepath.Join("../..", name), filepath.Join(dir, name)
		info, err := os.Stat(from)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		expect.NoError(t, err)
		expect.NoError(t, os.MkdirAll(filepath.Dir(to), 0o777))
		expect.NoError(t, os.WriteFile(to, jvmtest.ReadFile(t, from), info.Mode()))
	}
	newUser(t).shell(t, dir, "git init -q; git add -A; git -c user.name=test -c user.email=test@example.com -c gc.auto=0 -c maintenance.auto=false commit -qm snapshot")
	return dir
}

func sampleClasses(t *testing.T) jvmtest.Files {
	return jvmtest.Read(t, "../../testdata/sample").WithSuffix(".class")
}

// wantHello checks a desugared testdata/sample.
func wantHello(t *testing.T, java int, result string) {
	t.Helper()
	expect.Equal(t, "output of "+result, jvmtest.Java(t, java).Run(t, []string{result}, "Hello"), "Hello, world!\nGoodbye.\n")
}
