package support

import (
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
)

func TestNothingIsAnInstanceOfAMissingClass(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `import java.net.*;
		public class Main {
			static String kind(SocketAddress address) {
				if (address instanceof UnixDomainSocketAddress unix) System.out.print(unix.getPath() + " ");
				return switch (address) { case UnixDomainSocketAddress unix -> "unix "; default -> "other "; };
			}
			public static void main(String[] args) {
				System.out.print(kind(new InetSocketAddress(0)));
				if (Runtime.version().feature() >= 16) System.out.print(kind(UnixDomainSocketAddress.of("path")));
			}
		}`)
	expect.Errors(t, classes, "--target 8", "missing-class java.net.UnixDomainSocketAddress")
	lowered := lower.ToJar(t, classes, "--target", "8", "--allow-missing", "java.net.UnixDomainSocketAddress")
	expect.MainPrints(t, 8, "other ", lowered)
	expect.MainPrints(t, 25, "other path unix ", lowered)
}
