package e2e

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

// makeDex runs the command, and returns an archive with the name that enjarify wants.
func makeDex(t *testing.T, minAPI int, args ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out.apk")
	jvmtest.Desugar(t, append([]string{"dex", "--output", out, "--min-api", fmt.Sprint(minAPI)}, args...)...)
	return out
}

func dexdump(t *testing.T, args ...string) string {
	t.Helper()
	return jvmtest.Output(t, jvmtest.Command(t, jvmtest.Program(t, "dexdump"), args...))
}

// verifyDexFiles is the first check: dexdump runs ART's file verifier on each file that it opens.
func verifyDexFiles(t *testing.T, archive string) error {
	t.Helper()
	var stderr strings.Builder
	cmd := jvmtest.Command(t, jvmtest.Program(t, "dexdump"), archive)
	cmd.Stdout, cmd.Stderr = io.Discard, &stderr
	if err := cmd.Run(); err != nil || stderr.Len() > 0 { // it only warns of what a later ART refuses
		return errors.Join(err, fmt.Errorf("dexdump: %.2000s", &stderr))
	}
	return nil
}

func dexTestSources(t *testing.T, names ...string) jvmtest.Files {
	sources := jvmtest.Files{}
	for _, name := range names {
		sources[name] = readFile(t, "testdata/dex/"+name)
	}
	return sources
}

// faultyMethods is the second check. It returns a line for each method that testdata/dex/MethodCheck.java refuses.
func faultyMethods(t *testing.T, archives ...string) []string {
	t.Helper()
	libraries := jvmtest.Jars(t, "dexlib2", "guava")
	checker := jvmtest.Javac(t, 17).Compile(t, dexTestSources(t, "CheckDex.java", "MethodCheck.java"), "-cp", jvmtest.Classpath(libraries...))
	printed := lines(jvmtest.Java(t, 17).Run(t, append(libraries, checker), append([]string{"CheckDex"}, archives...)...))
	if last := printed[len(printed)-1]; !regexp.MustCompile(`^checked [1-9]`).MatchString(last) {
		t.Fatalf("the checker ends with %q", last)
	}
	return printed[:len(printed)-1]
}

// checkDex makes the first two checks.
func checkDex(t *testing.T, archives ...string) {
	t.Helper()
	for _, archive := range archives {
		if err := verifyDexFiles(t, archive); err != nil {
			t.Fatal(err)
		}
	}
	reportAll(t, "methods are faulty", faultyMethods(t, archives...))
}

// enjarify returns a jar of classes made from dex, for the third check.
func enjarify(t *testing.T, archive string, flags ...string) string {
	t.Helper()
	jar := filepath.Join(t.TempDir(), "back.jar")
	cmd := jvmtest.Command(t, jvmtest.Program(t, "enjarify"), append(flags, archive, "-o", jar)...)
	cmd.Env = append([]string{"PYTHON=/usr/bin/python3"}, cmd.Env...) // the one that has Debian's modules
	if printed := jvmtest.Output(t, cmd); !strings.Contains(printed, " 0 classes had errors") {
		t.Fatalf("enjarify: %.3000s", printed)
	}
	return jar
}

// lostInRoundTrip gives the cases that cannot print what they should after enjarify, and why.
// TestDexDescribesClasses looks for all kinds of such data in the dex itself, and keptInDex for what some cases print.
var lostInRoundTrip = map[string]string{
	"annotations_on_defaults":             "annotations",
	"inferred_executable":                 "annotations and signatures",
	"library_types_across_jars":           "annotations and signatures",
	"reflection_on_inherited_defaults":    "signatures and declared exceptions",
	"type_tokens_in_defaults":             "signatures",
	"record_generic_and_nested":           "signatures and inner-class data",
	"enclosing_method_of_instance_lambda": "signatures and inner-class data",
	"classes_inside_interface_methods":    "inner-class data",
	"classes_inside_lambdas":              "inner-class data",
	"non_ascii_names":                     "inner-class data",
	"bodies_keep_lines_and_handlers":      "line numbers",
	"stack_trace_lines":                   "line numbers",
}

var keptInDex = []string{
	`'handle' VISIBILITY_RUNTIME Lannotations_on_defaults/Main$Note; value="route"`,
	`'handle' parameters #0 VISIBILITY_RUNTIME Lannotations_on_defaults/Main$Note; value="first"`,
	`AnnotationDefault; value=Lannotations_on_defaults/Main$Note; value="unnamed"`,
	`value=Ldiamond_most_specific/Main; VISIBILITY_SYSTEM Ldalvik/annotation/InnerClass; accessFlags=8 name="QuietFirst"`,
	`EnclosingMethod; value=… VISIBILITY_SYSTEM Ldalvik/annotation/InnerClass; accessFlags=0 name="Local"`,
	`value=Lnon_ascii_names/Main; VISIBILITY_SYSTEM Ldalvik/annotation/InnerClass; accessFlags=… name="Café"`,
	"0x0000 line=19 … line=20 … line=21 … line=22 … line=26 … line=27 … line=28 … line=29 … line=30", // stack_trace_lines
}

// roundTripOptions are for cases that notice how enjarify turns each register into a variable.
var roundTripOptions = map[string][]string{
	"absent_optional_interface": {"-Xverify:none"},                                                                  // the old verifier loads classes to merge variables that are dead
	"captures_not_retained":     {"-Xcomp", "-XX:+TieredCompilation", "-XX:CompileOnly=captures_not_retained/Main"}, // the interpreter keeps what those hold
}

func TestDexConformance(t *testing.T) {
	t.Parallel()
	all := loadPrograms(t)
	builds := planBuilds(all)
	for _, name := range []string{"javac8", "javac25"} {
		t.Run(name, func(t *testing.T) {
			if name == "javac8" {
				t.Parallel()
			} else {
				slow(t)
			}
			// The cases share two runs, one for their libraries and one for the rest.
			var programs []*program
			library, app := jvmtest.Files{}, jvmtest.Files{}
			for _, p := range all {
				// API level 21 has Java 7's library.
				i := slices.IndexFunc(p.compilers(), func(c compiler) bool { return c.name == name })
				if i < 0 || !slices.Contains([]string{"lambdas", "interfaces", "language", "api", "corelib"}, p.group) || p.minTarget > 7 {
					continue
				}
				jars := builds.jars(t, p, p.compilers()[i])
				if maps.Copy(app, jvmtest.Read(t, jars[len(jars)-1])); len(jars) > 1 {
					maps.Copy(library, jvmtest.Read(t, jars[0]))
				}
				programs = append(programs, p)
			}
			twins := twinLibraries(t)
			classpath := append([]string{library.WriteJar(t, filepath.Join(t.TempDir(), "lib.jar"))}, twins...)
			archives := []string{makeDex(t, 21, app.WriteJar(t, filepath.Join(t.TempDir(), "app.jar")), "-cp", jvmtest.Classpath(classpath...))}
			if len(library) > 0 {
				archives = append(archives, makeDex(t, 21, classpath[0], "-cp", jvmtest.Classpath(twins...)))
			}
			checkDex(t, archives...)
			wantInDump(t, dexdump(t, "-a", archives[0]), true, keptInDex...)
			for _, archive := range archives {
				twins = append(twins, enjarify(t, archive))
			}
			for _, p := range programs {
				t.Run(p.group+"/"+p.name, func(t *testing.T) {
					t.Parallel()
					printed, err := jvmtest.Java(t, max(7, p.minJVM)).Command(t, twins, slices.Concat(roundTripOptions[p.name], []string{p.name + ".Main"})...).CombinedOutput()
					// Without inner-class data, a simple name starts with the outer class's.
					got, want := strings.ReplaceAll(string(printed), "Main$", ""), strings.ReplaceAll(p.expected, "Main$", "")
					if why := lostInRoundTrip[p.name]; why == "" {
						wantEqual(t, fmt.Sprint("the output, ending with ", err), lines(got), lines(want))
					} else if got == want {
						t.Errorf("passes, though it is listed as needing %s", why)
					}
				})
			}
		})
	}
}
