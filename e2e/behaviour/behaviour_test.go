package behaviour

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

// compile returns a jar of one program of testdata, compiled for a release.
func compile(t *testing.T, mainClass string, release int) string {
	sources := jvmtest.Read(t, "testdata").Filter(func(name string) bool { return name == mainClass+".java" || name == "Show.java" })
	classes := jvmtest.Javac(t, 25).Compile(t, sources, "--release", fmt.Sprint(release))
	return jvmtest.Read(t, classes).WriteJar(t, filepath.Join(t.TempDir(), "app.jar"))
}

// run returns what a JVM prints, on both streams, in the locale whose charset is ASCII.
func run(t *testing.T, java jvmtest.JDK, classpath, args []string) []string {
	t.Helper()
	cmd := java.Command(t, classpath, args...)
	cmd.Env = append(cmd.Environ(), "LC_ALL=C", "LANG=C")
	cmd.Args = slices.DeleteFunc(cmd.Args, func(arg string) bool { return strings.Contains(arg, ".encoding=") && !slices.Contains(args, arg) })
	printed, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("Java %d: %v\n%.3000s", java.Release, err, printed)
	}
	return jvmtest.Lines(string(printed))
}

func TestAsOnTheNewerJava(t *testing.T) {
	t.Parallel()
	bundles := jvmtest.Files{
		"utf8.properties": []byte("word=grün €"), "utf8_de.properties": []byte("word=größer"), "latin1.properties": []byte("word=gr\xfcn\n"),
		"utf8_he.properties": []byte("word=he"), "utf8_iw.properties": []byte("word=iw"), "utf8_ji.properties": []byte("word=ji"),
		"utf8_id.properties": []byte("word=id"), "utf8_id_ID.properties": []byte("word=id €"),
	}
	others := []string{bundles.WriteJar(t, filepath.Join(t.TempDir(), "bundles.jar"))}
	for _, test := range []struct {
		name, mainClass string
		release         int
		targets         []int
		flags, args     []string
	}{
		{"default charset", "Charsets", 25, []int{7, 8, 11, 17}, nil, []string{"print"}},
		{"chosen charset", "Charsets", 25, []int{8, 17}, []string{"-Dfile.encoding=ISO-8859-1"}, nil},
		{"chosen charset of the locale", "Charsets", 25, []int{8}, []string{"-Dfile.encoding=ANSI_X3.4-1968"}, nil},
		{"compatible charset", "Charsets", 25, []int{8, 17}, []string{"-Dfile.encoding=COMPAT"}, nil},
		{"bundles", "Bundles", 25, []int{6, 8}, nil, nil},
		{"bundles of renamed languages", "Languages", 25, []int{8, 11}, nil, nil},
		{"bundles in a chosen charset", "Bundles", 25, []int{8}, []string{"-Djava.util.PropertyResourceBundle.encoding=ISO-8859-1"}, nil},
		{"patterns", "Patterns", 25, []int{5, 8, 11, 17}, nil, nil},
		{"patterns of Java 17", "Patterns", 17, []int{8}, nil, nil},
		{"numbers", "Numbers", 25, []int{5, 8, 17}, nil, nil},
		{"annotations", "Annotated", 25, []int{7, 8, 11}, nil, nil},
		{"reflection", "Reflected", 25, []int{8}, nil, nil},
		{"times", "Times", 25, []int{8, 11, 17}, nil, nil},
		{"line numbers", "LineNumbers", 25, []int{6, 8, 11}, nil, nil},
		{"addresses", "Addresses", 25, []int{7, 8, 11}, nil, nil},
		{"properties", "Settings", 25, []int{8, 11, 17}, []string{"-Djava.properties.date=some day\n#or other"}, nil},
		{"subclasses of TreeMap", "Trees", 25, []int{8, 11}, nil, nil},
		{"lookups", "Lookups", 25, []int{7, 8}, nil, nil},
		{"locations", "Locations", 25, []int{7, 8, 11}, nil, []string{t.TempDir()}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			jar, args := compile(t, test.mainClass, test.release), slices.Concat(test.flags, []string{test.mainClass}, test.args)
			oracle := jvmtest.Java(t, test.release)
			want := run(t, oracle, append([]string{jar}, others...), args)
			for _, target := range test.targets {
				flags := []string{"--target", fmt.Sprint(target)}
				if target < 7 { // The JVM that runs these has the API.
					flags = append(flags, "--allow-missing", "java.*")
				}
				lowered := lower.ToJar(t, jar, flags...)
				if !bytes.Equal(jvmtest.ReadFile(t, lowered), jvmtest.ReadFile(t, lower.ToJar(t, lowered, flags...))) {
					t.Errorf("a second run for target %d changes the jar", target)
				}
				jvms := []jvmtest.JDK{jvmtest.JavaFor(t, target)}
				if target == test.targets[0] {
					jvms = append(jvms, oracle)
				}
				for _, java := range jvms {
					if diff := cmp.Diff(want, run(t, java, append([]string{lowered}, others...), args)); diff != "" {
						t.Errorf("target %d on Java %d (-want +got):\n%.3000s", target, java.Release, diff)
					}
				}
			}
		})
	}
}
