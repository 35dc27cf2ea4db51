package dex

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/cases"
	"example.com/desugar/e2e/internal/dexcheck"
	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/internal/jvmtest"
)

// lostInRoundTrip gives the cases that cannot print what they should after enjarify, and why.
// TestDexDescribesClasses looks for all kinds of such data in the dex itself.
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
	"nest_method_handles":                 "inner-class data",
	"nest_reflection":                     "inner-class data",
	"bodies_keep_lines_and_handlers":      "line numbers",
	"stack_trace_lines":                   "line numbers",
}

// keptInDex is data that some cases print and enjarify drops. It must be in dexdump's output.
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
	"absent_optional_interface": {"-Xverify:none"},                                                                  // The old verifier loads classes to merge variables that are dead.
	"captures_not_retained":     {"-Xcomp", "-XX:+TieredCompilation", "-XX:CompileOnly=captures_not_retained/Main"}, // The interpreter keeps what dead variables hold.
}

func TestDexConformance(t *testing.T) {
	t.Parallel()
	all := cases.Load(t)
	builds := cases.PlanBuilds(all)
	for _, name := range []string{"javac8", "javac25"} {
		t.Run(name, func(t *testing.T) {
			if name == "javac8" {
				t.Parallel()
			} else {
				jvmtest.Slow(t)
			}
			// The cases share two runs, one for their libraries and one for the rest.
			var programs []*cases.Program
			library, app := jvmtest.Files{}, jvmtest.Files{}
			for _, p := range all {
				// API level 21 has Java 7's library.
				i := slices.IndexFunc(p.Compilers(), func(c cases.Compiler) bool { return c.Name == name })
				if i < 0 || !slices.Contains([]string{"lambdas", "interfaces", "language", "api", "corelib", "behaviour"}, p.Group) || p.MinTarget > 7 {
					continue
				}
				jars := builds.Jars(t, p, p.Compilers()[i])
				if maps.Copy(app, jvmtest.Read(t, jars[len(jars)-1])); len(jars) > 1 {
					maps.Copy(library, jvmtest.Read(t, jars[0]))
				}
				programs = append(programs, p)
			}
			replacements := fixture.ReplacementLibraries(t)
			classpath := append([]string{library.WriteJar(t, filepath.Join(t.TempDir(), "lib.jar"))}, replacements...)
			archives := []string{dexcheck.Make(t, 21, app.WriteJar(t, filepath.Join(t.TempDir(), "app.jar")), "-cp", jvmtest.Classpath(classpath...))}
			if len(library) > 0 {
				archives = append(archives, dexcheck.Make(t, 21, classpath[0], "-cp", jvmtest.Classpath(replacements...)))
			}
			dexcheck.Verify(t, archives...)
			wantInDump(t, dexdump(t, "-a", archives[0]), true, keptInDex...)
			for _, archive := range archives {
				replacements = append(replacements, enjarify(t, archive))
			}
			for _, p := range programs {
				t.Run(p.Group+"/"+p.Name, func(t *testing.T) {
					t.Parallel()
					printed, err := jvmtest.Java(t, max(7, p.MinJVM)).Command(t, replacements, slices.Concat(roundTripOptions[p.Name], []string{p.Name + ".Main"})...).CombinedOutput()
					// Without inner-class data, a simple name starts with the outer class's.
					got, want := strings.ReplaceAll(string(printed), "Main$", ""), strings.ReplaceAll(p.Expected, "Main$", "")
					if why := lostInRoundTrip[p.Name]; why == "" {
						expect.Equal(t, fmt.Sprint("the output, ending with ", err), jvmtest.Lines(got), jvmtest.Lines(want))
					} else if got == want {
						t.Errorf("passes, though it is listed as needing %s", why)
					}
				})
			}
		})
	}
}
