package applications

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestProgramsPrintWhatTheyDoOnJava25(t *testing.T) {
	jvmtest.Slow(t)
	programs, err := os.ReadDir("testdata/programs")
	expect.NoError(t, err)
	for _, program := range programs {
		t.Run(program.Name(), func(t *testing.T) {
			t.Parallel()
			files := jvmtest.Read(t, filepath.Join("testdata/programs", program.Name()))
			jars := jvmtest.Dependencies(t, strings.Fields(string(files["dependencies.txt"]))...)
			classes := jvmtest.Javac(t, 25).Compile(t, files.WithSuffix(".java"), "-proc:none", "-parameters", "-Xlint:all,-path,-classfile,-try", "-Werror", "--release", "21", "-cp", jvmtest.Classpath(jars...))
			jars = append(jars, classes)
			want := run(t, 25, jars)
			if want == "" {
				t.Fatal("the program prints nothing")
			}
			lowered := lower.Together(t, jars, lower.LenientTarget(8)...)
			for _, java := range []int{8, 25} {
				expect.Equal(t, fmt.Sprint("the output on Java ", java), run(t, java, lowered), want)
			}
		})
	}
}

func run(t *testing.T, java int, classpath []string) string {
	dir := t.TempDir()
	cmd := jvmtest.Java(t, java).Command(t, classpath, "-Djava.io.tmpdir="+dir, "-Duser.home="+dir, "app.Main")
	cmd.Dir = dir
	return jvmtest.Output(t, cmd)
}
