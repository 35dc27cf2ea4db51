package main

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/desugar/classfile"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"desugar": main}) }

// TestScripts runs testdata/script. $SAMPLE and $GOLDEN hold class files; a script copies what it changes.
func TestScripts(t *testing.T) {
	testdata, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("SAMPLE", filepath.Join(testdata, "sample"))
			env.Setenv("GOLDEN", filepath.Join(testdata, "golden"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":       command(exits),
			"jar":         command(jar),
			"entries":     command(entries),
			"json":        command(compactJSON),
			"renameclass": command(renameClass),
		},
	})
}

func command(run func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated {
			ts.Fatalf("this command cannot be negated")
		}
		run(ts, args)
	}
}

// exits STATUS PROGRAM ARG... runs a program that must fail with that status.
func exits(ts *testscript.TestScript, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// jar FILE DIR packs a directory.
func jar(ts *testscript.TestScript, args []string) {
	file, err := os.Create(ts.MkAbs(args[0]))
	ts.Check(err)
	w := zip.NewWriter(file)
	ts.Check(errors.Join(w.AddFS(os.DirFS(ts.MkAbs(args[1]))), w.Close(), file.Close()))
}

// entries FILE prints the names in a jar.
func entries(ts *testscript.TestScript, args []string) {
	r, err := zip.OpenReader(ts.MkAbs(args[0]))
	ts.Check(err)
	defer r.Close()
	for _, entry := range r.File {
		fmt.Fprintln(ts.Stdout(), entry.Name)
	}
}

// json FILE prints JSON on one line, with sorted keys.
func compactJSON(ts *testscript.TestScript, args []string) {
	var value any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &value))
	out := json.NewEncoder(ts.Stdout())
	out.SetEscapeHTML(false)
	ts.Check(out.Encode(value))
}

// renameclass FILE OLD NEW renames a class wherever a class file names it. NEW may have Go's escapes.
func renameClass(ts *testscript.TestScript, args []string) {
	renamed, err := strconv.Unquote(`"` + args[2] + `"`)
	ts.Check(err)
	c, err := classfile.Parse([]byte(ts.ReadFile(args[0])))
	ts.Check(err)
	ts.Check(c.RenameTypes(func(name string) string {
		if name == args[1] {
			return classfile.EncodeText(renamed)
		}
		return name
	}))
	data, err := c.Bytes()
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o666))
}
