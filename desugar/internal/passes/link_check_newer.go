package passes

import (
	"fmt"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/unit"
)

// findingFor returns the finding for a member that does not link. In a class for a Java that is newer than the index,
// a member that no supertype has must be one that the JDK gained then, even if it is used through a subclass.
func findingFor(c *unit.Class, r program.Resolution, ref classfile.Ref) *diag.Finding {
	if f := r.Finding(); f != nil || c.Release() <= platform.Newest || len(r.Owner.Unknown) > 0 {
		return f
	}
	message := fmt.Sprintf("%s is in no supertype up to Java %d", diag.DescribeMember(ref), platform.Newest)
	return &diag.Finding{Code: diag.MissingMember, Symbols: diag.SymbolsOf(program.CloneRef(ref)), Describe: func() (string, string) {
		return message, "do without it; if the code is never reached there, or checks first,"
	}}
}
