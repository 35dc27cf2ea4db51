package support

import (
	"testing"

	"example.com/desugar/e2e/internal/expect"
	"example.com/desugar/e2e/internal/fixture"
	"example.com/desugar/e2e/internal/lower"
)

func TestASettingOfTLSIsNeverDroppedSilently(t *testing.T) {
	t.Parallel()
	classes := fixture.CompileMain(t, 25, `public class Main { public static void main(String[] args) {
		javax.net.ssl.SSLParameters from = new javax.net.ssl.SSLParameters(), to = new javax.net.ssl.SSLParameters();
		from.setEnableRetransmissions(false);
		to.setMaximumPacketSize(from.getMaximumPacketSize());
		to.setSignatureSchemes(from.getSignatureSchemes());
		to.setNamedGroups(from.getNamedGroups());
		System.out.print(from.getEnableRetransmissions() + " " + to.getEnableRetransmissions() + " ");
		try {
			to.setNamedGroups(new String[] {"x25519"});
			System.out.print(to.getNamedGroups()[0]);
		} catch (UnsupportedOperationException e) {
			System.out.print("refused");
		}
	} }`)
	const finding = "missing-member javax.net.ssl.SSLParameters."
	expect.Errors(t, classes, "--target 8", finding+"setMaximumPacketSize", finding+"setNamedGroups", finding+"setSignatureSchemes")
	lowered := lower.ToJar(t, classes, "--target", "8", "--allow-missing", "javax.net.ssl.SSLParameters.set*")
	expect.MainPrints(t, 8, "false true refused", lowered)
	expect.MainPrints(t, 25, "false true x25519", lowered)
}
