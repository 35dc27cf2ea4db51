package support

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestAFilterFailsClosedOnAJVMWithoutFilters(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 11, `import java.io.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				var in = new ObjectInputStream(new ByteArrayInputStream(new byte[] {(byte) 0xac, (byte) 0xed, 0, 5}));
				ObjectInputFilter filter = info -> ObjectInputFilter.Status.REJECTED;
				try { in.setObjectInputFilter(filter); } catch (UnsupportedOperationException e) { System.out.println("refused for a stream"); }
				try { ObjectInputFilter.Config.setSerialFilter(filter); } catch (UnsupportedOperationException e) { System.out.println("refused for all"); }
				System.out.println(in.getObjectInputFilter());
			}
		}`)
	// The support class is made to search the wrong package, so it sees what it would on an early update of Java 8.
	files := jvmtest.Read(t, lower.ToJar(t, classes, "--target", "8"))
	const searcher = "desugar/runtime/io/JvmFilters.class"
	files[searcher] = bytes.ReplaceAll(files[searcher], []byte("sun.misc."), []byte("sun.none."))
	expect.MainPrints(t, 8, "refused for a stream\nrefused for all\nnull\n", files.WriteDir(t, t.TempDir()))
}

func TestProvidersOfAReplacedClassAreListedUnderItsNewName(t *testing.T) {
	t.Parallel()
	const original, renamed = "META-INF/services/java.util.spi.ToolProvider", "META-INF/services/desugar.runtime.util.spi.ToolProvider"
	module := jvmtest.Read(t, jvmtest.Javac(t, 11).CompileText(t, map[string]string{
		"module-info.java": "module tools { provides java.util.spi.ToolProvider with tools.Idle; }",
		"tools/Idle.java": `package tools;
			public class Idle implements java.util.spi.ToolProvider {
				public String name() { return "idle"; }
				public int run(java.io.PrintWriter out, java.io.PrintWriter err, String... args) { return 0; }
			}`,
	}))
	for name, files := range map[string]jvmtest.Files{"declared": module, "also listed": jvmtest.Merge(module, jvmtest.Files{original: []byte("tools.Idle\n")})} {
		jar := files.WriteJar(t, t.TempDir()+"/tools.jar")
		for run := 1; run <= 2; run++ {
			jar = lower.ToJar(t, jar, "--target", "8")
			lists := jvmtest.Read(t, jar).Filter(func(path string) bool { return strings.HasPrefix(path, "META-INF/services/") })
			expect.Equal(t, fmt.Sprint("the lists of a provider that is ", name, ", after run ", run), lists, jvmtest.Files{renamed: []byte("tools.Idle\n")})
		}
	}
}

func TestConsoleOnATerminal(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `import java.util.Locale;
		public class Main {
			public static void main(String[] args) {
				var console = System.console();
				console.format(Locale.GERMANY, "<%.1f%%", 1.5).printf(Locale.US, " %.1f", 1.5);
				console.printf(" %s %s>%n", console.isTerminal(), console.charset());
				console.printf("<%s>%n", console.readLine(Locale.GERMANY, "<%.1f>", 2.5));
				console.printf("<%s>%n", new String(console.readPassword(Locale.GERMANY, "<%.1f>", 3.5)));
			}
		}`)
	java := jvmtest.Java(t, 8).Command(t, []string{lower.ToJar(t, classes, "--target", "8")}, "-Dfile.encoding=ISO-8859-1", "Main")
	cmd := jvmtest.Command(t, jvmtest.Program(t, "script"), "-qec", "'"+strings.Join(java.Args, "' '")+"'", "/dev/null")
	cmd.Stdin = strings.NewReader("name\nsecret\n")
	printed := jvmtest.Output(t, cmd)
	for _, want := range []string{"<1,5% 1.5 true ISO-8859-1>", "<2,5>", "<name>", "<3,5>", "<secret>"} {
		if !strings.Contains(printed, want) {
			t.Errorf("%q is not in %q", want, printed)
		}
	}
}

func TestAPoolAndADriverWorkOnJava8(t *testing.T) {
	jvmtest.Slow(t)
	jars := jvmtest.Dependencies(t, "com.zaxxer:HikariCP:6.3.0", "com.h2database:h2:2.3.232", "org.slf4j:slf4j-jdk-platform-logging:2.0.17", "org.slf4j:slf4j-nop:2.0.17")
	classes := fixture.CompileMain(t, 17, `import java.lang.reflect.Proxy;
		import java.sql.*;
		public class Main {
			public static void main(String[] args) throws Exception {
				try (var pool = new com.zaxxer.hikari.HikariDataSource()) {
					pool.setJdbcUrl("jdbc:h2:mem:");
					try (Connection connection = pool.getConnection(); Statement pooled = connection.createStatement()) {
						connection.beginRequest();
						Statement own = pooled.unwrap(org.h2.jdbc.JdbcStatement.class);
						var proxy = (Statement) Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {Statement.class},
								(self, method, arguments) -> method.invoke(own, arguments));
						for (Statement statement : new Statement[] {own, pooled, proxy}) { // H2 also quotes its keywords, as the default does not.
							System.out.println(statement.enquoteIdentifier("SELECT", false) + " " + statement.isSimpleIdentifier("SELECT"));
						}
						ResultSet rows = pooled.executeQuery("select " + pooled.enquoteLiteral("it's"));
						System.out.println(rows.next() + " " + rows.getString(1) + " " + connection.getMetaData().supportsSharding());
						try {
							connection.setShardingKey(new ShardingKey() { });
						} catch (SQLFeatureNotSupportedException e) {
							System.out.println(e.getMessage());
						}
						connection.endRequest();
					}
				}
				System.out.println(DriverManager.drivers().map(Object::getClass).toList() + " " + System.getLogger("pool").getClass());
			}
		}`, "-cp", jvmtest.Classpath(jars...))
	jars = append(jars, jvmtest.Read(t, classes).WriteJar(t, t.TempDir()+"/app.jar"))
	want := jvmtest.Java(t, 25).Run(t, jars, "Main")
	lowered := lower.Together(t, jars, "--target", "8")
	for _, java := range []int{8, 25} {
		expect.Equal(t, fmt.Sprint("the output on Java ", java), jvmtest.Java(t, java).Run(t, lowered, "Main"), want)
	}
}

func TestALoggerGoesToAProviderThatWasNotLowered(t *testing.T) {
	t.Parallel()
	provider := jvmtest.Merge(jvmtest.Files{"META-INF/services/java.lang.System$LoggerFinder": []byte("Printing\n")},
		jvmtest.Read(t, jvmtest.Javac(t, 11).CompileText(t, map[string]string{"Printing.java": `import java.util.ResourceBundle;
			public class Printing extends System.LoggerFinder implements System.Logger {
				public System.Logger getLogger(String name, Module module) { return this; }
				public String getName() { return ""; }
				public boolean isLoggable(Level level) { return true; }
				public void log(Level level, ResourceBundle bundle, String text, Throwable thrown) { System.out.println(level + " " + thrown); }
				public void log(Level level, ResourceBundle bundle, String text, Object... parameters) { System.out.println(level + " " + text); }
			}`})))
	classes := fixture.CompileMain(t, 11, `public class Main {
			public static void main(String[] args) {
				System.getLogger("shop").log(System.Logger.Level.DEBUG, () -> "text");
				System.getLogger("shop").log(System.Logger.Level.ERROR, "text", new Error());
			}
		}`)
	expect.MainPrints(t, 11, "DEBUG text\nERROR java.lang.Error\n", lower.ToJar(t, classes, "--target", "8"), provider.WriteDir(t, t.TempDir()))
}

func TestCompressorsStillLinkOnTheOldestTargets(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 11, `public class Main {
			public static void main(String[] args) {
				var deflater = new java.util.zip.Deflater();
				deflater.setInput(new byte[3]);
				deflater.finish();
				deflater.deflate(new byte[99]);
				System.out.println(deflater.getBytesRead());
			}
		}`)
	expect.MainPrints(t, 7, "3\n", lower.ToJar(t, classes, "--target", "5"))
}

func TestAJarOfClassesThatTheTargetHasIsAccepted(t *testing.T) {
	t.Parallel()
	classes := jvmtest.Javac(t, 8).CompileText(t, map[string]string{"javax/xml/bind/util/JAXBSource.java": `package javax.xml.bind.util;
		public class JAXBSource {
			private int count;
			Runnable counter = new Runnable() { public void run() { count++; } };
		}`})
	expect.Equal(t, "the files", jvmtest.Read(t, lower.ToJar(t, classes, "--target", "8")), jvmtest.Read(t, classes))
}
