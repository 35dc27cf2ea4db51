package shape

import (
	"slices"
	"testing"

	"example.com/desugar/internal/jvmtest"
)

func TestFlawsAreFoundInCompilerOutput(t *testing.T) {
	t.Parallel()
	class := jvmtest.Read(t, jvmtest.Javac(t, 11).CompileText(t, map[string]string{
		"I.java": "interface I { class Inner {} default Runnable f(long n) { return n > 1L << 40 ? null : () -> {}; } }",
	}))["I.class"]
	want := []string{
		"has a BootstrapMethods attribute", "has a NestMembers attribute", "has a StackMapTable attribute",
		"has a constant with tag 15", "has a constant with tag 16", "has a constant with tag 18",
		"is an interface with code", "is for Java 11", "names LambdaMetafactory",
	}
	if got := Flaws(class, class, 5, false); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if !Of(class).LambdaSite {
		t.Error("the lambda site is not seen")
	}
}
