package behaviour

import (
	"path/filepath"
	"slices"
	"testing"

	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestBundleOfAPackageThatIsSplitAcrossLoaders(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Read(t, jvmtest.Javac(t, 25).CompileText(t, map[string]string{
		"p/Host.java": `package p; import java.net.*; public class Host {
			static Object own() { return java.util.ResourceBundle.getBundle("host"); }
			public static void main(String[] args) throws Exception {
				new URLClassLoader(new URL[] {new java.io.File(args[0]).toURI().toURL()}).loadClass("p.Plugin").getMethod("run").invoke(null);
			}
		}`,
		"p/Plugin.java": `package p; public class Plugin {
			public static void run() { System.out.println(java.util.ResourceBundle.getBundle("plugin").getString("word")); }
		}`,
	}))
	classes["plugin.properties"] = []byte("word=found")
	lowered := func(names ...string) string {
		files := classes.Filter(func(name string) bool { return slices.Contains(names, name) })
		return lower.ToJar(t, files.WriteJar(t, filepath.Join(t.TempDir(), "app.jar")), "--target", "8")
	}
	host, plugin := lowered("p/Host.class"), lowered("p/Plugin.class", "plugin.properties")
	for _, release := range []int{8, 25} {
		if got := run(t, jvmtest.Java(t, release), []string{host}, []string{"p.Host", plugin}); !slices.Equal(got, []string{"found"}) {
			t.Errorf("Java %d prints %q, want the plugin's word", release, got)
		}
	}
}
