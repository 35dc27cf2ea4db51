package targets

import (
	"bytes"
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestAJarThatFitsItsTargetIsCopied(t *testing.T) {
	t.Parallel()
	jar := jvmtest.Jar(t, "commons-lang3")
	for _, target := range []string{"8", "17"} {
		if !bytes.Equal(jvmtest.ReadFile(t, lower.ToJar(t, jar, "--target", target)), jvmtest.ReadFile(t, jar)) {
			t.Errorf("the jar changes at target %s", target)
		}
	}
	expect.NoLambdas(t, jvmtest.Read(t, lower.ToJar(t, jar, "--target", "8", "--remove-lambdas")))
}

// Kryo and Flink know a lambda by the slash in the name of the class that the JDK makes for it.
func TestOnlySitesThatTheTargetCannotLinkBecomeClasses(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `import java.io.*; import java.util.*; import java.util.function.*;
		public class Main {
			interface Job extends Serializable { Object run(); }
			interface WithDefault { default Supplier<Object> plain() { return () -> name(); } default String name() { return "default"; } }
			static class Box implements Serializable { int n = 5; Job job() { return () -> n; } private static Object secret() { return "secret"; } }
			static void show(Object lambda, Object result) { System.out.println(result + " " + (lambda.getClass().getName().contains("/") ? "stays" : "class")); }
			static void show(Supplier<Object> lambda) { show(lambda, lambda.get()); }
			static Supplier<Object> empty() { return List::of; }
			int own = 1;
			Supplier<Object> usesThis() { return () -> own; }
			public static void main(String[] args) throws Exception {
				show(() -> "static");
				show(new Main().usesThis());
				show(new WithDefault() {}.plain());
				show(StringBuilder::new);
				ByteArrayOutputStream bytes = new ByteArrayOutputStream();
				new ObjectOutputStream(bytes).writeObject(new Box().job());
				Job job = (Job) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
				show(job, job.run());
				show(Box::secret);
				show(new ArrayList<>(List.of("first"))::getFirst);
				show(empty(), empty() == empty());
			}
		}`)
	const common = "static stays\n1 stays\ndefault stays\n stays\n5 stays\n"
	expect.MainPrints(t, 8, common+"secret class\nfirst class\ntrue class", lower.ToJar(t, classes, "--target", "8"))
	expect.MainPrints(t, 25, common+"secret class\nfirst class\ntrue class", lower.ToJar(t, classes, "--target", "8"))
	expect.MainPrints(t, 11, common+"secret class\nfirst class\ntrue stays", lower.ToJar(t, classes, "--target", "11"))
	expect.MainPrints(t, 17, common+"secret stays\nfirst class\ntrue stays", lower.ToJar(t, classes, "--target", "17"))
}

func TestTheInterfaceOfALambdaThatStaysIsChecked(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `public class Main { Object o = (java.lang.classfile.CodeTransform) java.util.Objects::equals; }`, "-source", "8", "-target", "8")
	expect.Errors(t, classes, "--target 8", "missing-class java.lang.classfile.ClassFileBuilder", "missing-class java.lang.classfile.ClassFileElement",
		"missing-class java.lang.classfile.CodeBuilder", "missing-class java.lang.classfile.CodeElement", "missing-class java.lang.classfile.CodeTransform")
}

func TestALambdasClassHasASourceFile(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 8, `public class Main {
		public static void main(String[] args) { ((Runnable) () -> System.out.println(new Error().getStackTrace()[1].getFileName())).run(); }
	}`)
	lowerAndCompare(t, classes, "Main.java", 0, 7)
}
