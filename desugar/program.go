package desugar

import (
	"sync"

	"example.com/desugar/desugar/internal/input"
)

// A program is all the classes that a run can see: the platform's, the inputs'
// and the dependencies', searched in that order as a JVM would.
type program struct {
	inputs         *input.Index
	classpath, lib func() input.Classpath // opened at first use
	twins          func() *twins
	views          sync.Map // of *view, by viewKey
}

func (p *program) init(r *run, containers []*input.Container) {
	lazily := func(paths []string) func() input.Classpath {
		return sync.OnceValue(func() input.Classpath { return r.store.OpenClasspath(r.ctx, input.ExpandClasspath(paths), r.check) })
	}
	p.inputs, p.classpath, p.lib = r.store.NewIndex(containers), lazily(r.Classpath), lazily(r.Lib)
	p.twins = sync.OnceValue(r.findTwins)
}
