package library

import (
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/program"
)

// Gate returns the backport class through which other modules reach the overrides in a closed package, or nil if the target cannot run it.
func (l *Library) Gate(v *program.View) (*SharedClass, error) {
	return l.sharedClass(v, backportPlan{topLevel: backport.Package + "Gate"})
}
