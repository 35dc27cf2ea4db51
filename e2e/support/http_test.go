package support

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestOneModuleShutsDownTheHTTPClientOfAnother(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Read(t, jvmtest.Javac(t, 25).CompileText(t, map[string]string{
		"maker/module-info.java":   "module maker { requires transitive java.net.http; exports maker; }",
		"maker/maker/Clients.java": "package maker; public class Clients { public static java.net.http.HttpClient make() { return hidden.Factory.make(); } }",
		"maker/hidden/Factory.java": `package hidden; import java.net.http.HttpClient;
			public class Factory { public static HttpClient make() { return HttpClient.newHttpClient(); } }`,
		"app/module-info.java": "module app { requires maker; }",
		"app/app/Main.java": `package app; public class Main { public static void main(String[] args) {
			var client = maker.Clients.make();
			client.shutdown();
			System.out.print(client.isTerminated());
		} }`,
	}, "--module-source-path", "."))
	var jars []string
	for _, name := range []string{"app", "maker"} {
		files := jvmtest.Files{}
		for path, data := range classes {
			if within, ok := strings.CutPrefix(path, name+"/"); ok {
				files[within] = data
			}
		}
		jars = append(jars, files.WriteJar(t, filepath.Join(t.TempDir(), name+".jar")))
	}
	expect.Equal(t, "the output", runModules(t, lower.Together(t, jars, "--target", "11")...), "true")
}
