package archives

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

func TestFaultOutputOverlapsAnInput(t *testing.T) {
	t.Parallel()
	classes := fixture.Greeter(t, "mine")
	jar := jvmtest.Merge(classes, jvmtest.Files{"app.jar": nil}).Zip(t)
	dir := jvmtest.Merge(jvmtest.Under("in/", classes), jvmtest.Files{"app.jar": jar, "out/keep": nil}).WriteDir(t, t.TempDir())
	for link, target := range map[string]string{"link.jar": "app.jar", "link": "in", "out/in": "../in"} {
		expect.NoError(t, os.Symlink(target, filepath.Join(dir, link)))
	}
	for _, args := range []string{
		"app.jar -o app.jar", "app.jar -o in/../app.jar", "app.jar -o link.jar", "link.jar -o app.jar", "in -o in/", "in -o in/new/out", "in -o link/out.jar",
		"in/app/Main.class -o in/app", "in/app/Main.class -o link/app/Main.class", "in app.jar -o .", "in app.jar -o in/app", "in app.jar -o out",
	} {
		wantRefusal(t, desugarCommand(t, strings.Fields(args)...), dir, 2, "an input", "--in-place")
	}
	wantRefusal(t, desugarCommand(t, "app.jar", "-o", "."), dir, 1, "would overwrite an input")
}

func TestFaultFileAndDirectoryOfOneName(t *testing.T) {
	t.Parallel()
	dir := jvmtest.Merge(jvmtest.Under("in/", fixture.Greeter(t, "mine")), jvmtest.Files{"a/app": nil, "b/app/Main.class/mine": nil}).WriteDir(t, t.TempDir())
	for _, out := range []string{"a", "b", "a/app", "a/app/below"} {
		wantRefusal(t, desugarCommand(t, "in", "-o", out), dir, 1, "cannot write")
	}
}

// faultyRuns has a command line for each way to write a result. Each runs in a directory of faultFiles.
var faultyRuns = []string{
	"app.jar -o out.jar", "app.jar -o new/dir/out.jar", "app.jar --in-place", "app.jar -o out", "in -o out.jar", "in -o new", "in -o out", "in --in-place",
	"in app.jar --in-place", "in app.jar -o out",
}

// faultFiles returns the inputs "in" and "app.jar", and the results "out" and "out.jar" of an earlier run.
func faultFiles(t *testing.T, copies int) jvmtest.Files {
	classes, program := fixture.Greeter(t, "a", "b"), jvmtest.Files{"noise": make([]byte, 300<<10)}
	_, _ = rand.NewChaCha8([32]byte{}).Read(program["noise"])
	for i := range copies {
		program = jvmtest.Merge(program, jvmtest.Under(fmt.Sprint(i, "/"), classes))
	}
	earlier := jvmtest.Under("0/", fixture.Greeter(t, "earlier"))
	return jvmtest.Merge(jvmtest.Under("in/", program), jvmtest.Under("out/", earlier), jvmtest.Files{"app.jar": program.Zip(t), "in/lib.jar": program.Zip(t), "out.jar": earlier.Zip(t)})
}

func TestFaultFullDisk(t *testing.T) {
	eachLowering(t, func(t *testing.T, l lowering) {
		dir := faultFiles(t, 2).WriteDir(t, t.TempDir())
		for _, args := range faultyRuns {
			for _, blocks := range []int{0, 1, 200} {
				limited := []string{"-c", fmt.Sprintf(`ulimit -f %d; exec "$0" "$@"`, blocks), jvmtest.Binary(t)}
				wantRefusal(t, jvmtest.Command(t, "sh", append(limited, l.with(strings.Fields(args)...)...)...), dir, 1, "cannot write", "file too large")
			}
		}
	})
}

func TestFaultUnwritableDirectory(t *testing.T) {
	t.Parallel()
	// Root can write anywhere, so it runs the command as another user. That user must be able to reach the files.
	const nobody = 65534
	dir, err := os.MkdirTemp("/tmp", "desugar-test")
	expect.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	faultFiles(t, 2).WriteDir(t, dir)
	jvmtest.Output(t, jvmtest.Command(t, "cp", jvmtest.Binary(t), filepath.Join(dir, "desugar")))
	jvmtest.Output(t, jvmtest.Command(t, "chmod", "-R", "a+rwX", dir))
	for args, locked := range map[string]string{
		"app.jar -o out.jar": ".", "app.jar -o new/dir": ".", "app.jar --in-place": ".", "in -o out": "out/0/app",
		"in --in-place": "in/1/app", "app.jar in --in-place": "in/1/app",
	} {
		cmd := jvmtest.Command(t, filepath.Join(dir, "desugar"), strings.Fields(args)...)
		if os.Getuid() == 0 {
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		expect.NoError(t, os.Chmod(filepath.Join(dir, locked), 0o555))
		wantRefusal(t, cmd, dir, 1, "cannot write", "permission denied")
		expect.NoError(t, os.Chmod(filepath.Join(dir, locked), 0o777))
	}
}

// datedCopy writes files that all have the same modification time, so that jars made from them are equal.
func datedCopy(t *testing.T, files jvmtest.Files) string {
	dir := files.WriteDir(t, t.TempDir())
	expect.NoError(t, filepath.WalkDir(dir, func(path string, _ os.DirEntry, _ error) error { return os.Chtimes(path, longAgo, longAgo) }))
	return dir
}

func commandIn(t *testing.T, dir, args string) *exec.Cmd {
	cmd := desugarCommand(t, strings.Fields(args+" --target 7")...)
	cmd.Dir = dir
	return cmd
}

// signalAt starts a command and sends it a signal once hasCome returns true, unless the command ends first.
func signalAt(t *testing.T, cmd *exec.Cmd, signal os.Signal, hasCome func() bool) {
	expect.NoError(t, cmd.Start())
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for len(ended) == 0 && !hasCome() {
		time.Sleep(50 * time.Microsecond)
	}
	_ = cmd.Process.Signal(signal)
	<-ended
}

func TestFaultSignals(t *testing.T) {
	t.Parallel()
	files := faultFiles(t, 30)
	for _, args := range faultyRuns {
		t.Run(args, func(t *testing.T) {
			dir := datedCopy(t, files)
			before := diskState(t, dir)
			jvmtest.Output(t, commandIn(t, dir, args))
			after := diskState(t, dir)

			// Each moment is the appearance of a file: the lock, the stage, a staged file, the journal, a result.
			moments := []string{"*.lock", "*[0-9a-f]", "*/new/2", "*/journal", "../1/app/Main$$Lambda$1.class", "../new"}
			for i, moment := range append(moments, moments...) {
				signal, dir := []os.Signal{syscall.SIGKILL, syscall.SIGINT}[i/len(moments)], datedCopy(t, files)
				cmd := commandIn(t, dir, args)
				signalAt(t, cmd, signal, func() bool {
					for _, root := range []string{".", "in", "out"} {
						if found, _ := filepath.Glob(filepath.Join(dir, root, ".desugar-stage-"+strings.Replace(moment, "..", "/..", 1))); found != nil {
							return true
						}
					}
					return false
				})
				state, what := diskState(t, dir), fmt.Sprintf("after the signal %q at %s", signal, moment)
				if signal == syscall.SIGINT {
					expect.Equal(t, what, state, map[bool]map[string]string{true: after, false: before}[cmd.ProcessState.Success()])
					continue
				}
				for name, content := range state {
					if content != before[name] && content != after[name] && !strings.Contains(name, ".desugar-stage-") {
						t.Errorf("%s, %s is neither old nor new", what, name)
					}
				}
				jvmtest.Output(t, commandIn(t, dir, args))
				expect.Equal(t, what+" and another run", diskState(t, dir), after)
			}
		})
	}
}

func TestFaultRunsAtOnce(t *testing.T) {
	t.Parallel()
	files := faultFiles(t, 10)
	for _, args := range faultyRuns {
		alone, together := datedCopy(t, files), datedCopy(t, files)
		jvmtest.Output(t, commandIn(t, alone, args))
		results := make(chan string, 4)
		for range cap(results) {
			cmd := commandIn(t, together, args+" -q")
			go func() {
				output, err := cmd.CombinedOutput()
				results <- fmt.Sprint(string(output), err)
			}()
		}
		for range cap(results) {
			expect.Equal(t, args, <-results, "<nil>")
		}
		expect.Equal(t, args, diskState(t, together), diskState(t, alone))
	}
}

func TestFaultPartOfTheTreeIsOnAnotherFileSystem(t *testing.T) {
	t.Parallel()
	elsewhere, err := os.MkdirTemp("/dev/shm", "desugar-test")
	expect.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(elsewhere) })
	files := fixture.CompileFor(t, 17, map[string]string{"app/Point.java": "package app; record Point(int x) { static Runnable r = () -> {}; }"})
	dir, plain := t.TempDir(), jvmtest.Under("linked/", files).WriteDir(t, t.TempDir())
	expect.NoError(t, os.Symlink(files.WriteDir(t, elsewhere), filepath.Join(dir, "linked")))
	jvmtest.Output(t, commandIn(t, dir, ". --in-place"))
	jvmtest.Output(t, commandIn(t, plain, ". --in-place"))
	expect.Equal(t, "the linked directory", diskState(t, elsewhere), diskState(t, filepath.Join(plain, "linked")))
}
