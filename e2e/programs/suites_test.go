package programs

import (
	"slices"
	"strings"
	"testing"

	"example.com/desugar/e2e/internal/lower"
	"example.com/desugar/internal/jvmtest"
)

func TestCommonsLangSuiteGivesTheSameResults(t *testing.T) {
	jvmtest.Slow(t)
	before := jvmtest.Jars(t, "commons-lang3-tests", "commons-lang3")
	dependencies := jvmtest.Jars(t, "junit-platform-console-standalone", "junit-pioneer", "easymock", "objenesis", "byte-buddy", "asm", "commons-text", "jsr305")
	// On Java 8 the suite needs no module to be opened.
	compareSuites(t, 10000,
		suite{java: 8, jars: slices.Concat(before, dependencies), classNames: ".*Test"},
		suite{java: 8, jars: slices.Concat(lower.Together(t, before), dependencies), classNames: ".*Test"})
}

// Avro needs Java 11, and so does Mockito. JUnit needs 17.
func TestAvroSuiteGivesTheSameResultsOnJava8(t *testing.T) {
	jvmtest.Slow(t)
	jars := jvmtest.Dependencies(t, "org.apache.avro:avro:1.12.2", "org.apache.avro:avro:1.12.2:tests",
		"org.junit.jupiter:junit-jupiter:6.1.3", "org.junit.platform:junit-platform-console:6.1.3", "org.junit.vintage:junit-vintage-engine:6.1.3",
		"org.hamcrest:hamcrest:3.0", "org.mockito:mockito-core:5.24.0", "org.slf4j:slf4j-nop:2.0.20",
		"org.xerial.snappy:snappy-java:1.1.10.8", "org.tukaani:xz:1.10", "com.github.luben:zstd-jni:1.5.7-4")
	tests := slices.IndexFunc(jars, func(jar string) bool { return strings.HasSuffix(jar, "-tests.jar") })
	jars[0], jars[tests] = jars[tests], jars[0]
	before := suite{
		java: 25, jars: jars, classNames: ".*Test.*",
		options: []string{"-Dorg.apache.avro.SERIALIZABLE_PACKAGES=org.apache.avro"},
		files:   jvmtest.Under("target/test-classes/", jvmtest.Read(t, jars[0]).Filter(func(name string) bool { return strings.HasPrefix(name, "share/") })),
	}
	after := before
	after.java, after.jars = 8, lower.Together(t, jars, lower.LenientTarget(8)...)
	compareSuites(t, 4000, before, after)
}
