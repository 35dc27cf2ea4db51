package driver

import (
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/unit"
)

// A nest is lowered as one unit, by the worker that first meets one of its classes.
type nest struct {
	once sync.Once
	mu   sync.Mutex
	// waiting holds the result of each member until its entry has its turn.
	waiting map[*input.Entry]nestResult
}

type nestResult struct {
	lowered
	err error
}

type nestKey struct {
	container *input.Container
	hostPath  string // in the base of a multi-release jar
}

// lowerWithNest returns the result for a class of a nest. It returns false if the nest host does not list the class.
func (l *lowering) lowerWithNest(c inputClass, nestHost string) (nestResult, bool) {
	basePath, _ := input.SplitVersion(c.entry.Path)
	known, _ := l.nests.LoadOrStore(nestKey{c.entry.Container, input.SiblingPath(basePath, nestHost)}, &nest{})
	n := known.(*nest)
	n.once.Do(func() {
		members := l.gatherNest(c, nestHost)
		classes := make([]*unit.Class, len(members))
		for i, member := range members {
			classes[i] = member.Class
		}
		l.passes.Lower(l.newUnit(classes...))
		n.waiting = make(map[*input.Entry]nestResult, len(members))
		for _, member := range members {
			out, err := l.encode(member, nil) // The bytes go on the heap, since they outlive this worker's arena.
			n.waiting[member.entry] = nestResult{out, err}
		}
	})
	n.mu.Lock()
	defer n.mu.Unlock()
	out, isMember := n.waiting[c.entry]
	delete(n.waiting, c.entry)
	return out, isMember
}

// gatherNest loads the classes of a nest, in every version that the container has of them.
func (l *lowering) gatherNest(first inputClass, nestHost string) []inputClass {
	var members []inputClass
	names, seen := []string{nestHost}, map[string]bool{nestHost: true}
	for i := 0; i < len(names); i++ {
		for _, e := range first.entry.VariantsOf(names[i]) {
			member := first
			if e != first.entry {
				loaded, err := l.store.Peek(e, first.Arena())
				if err != nil {
					continue // The error is reported when that entry has its turn.
				}
				member = l.newClass(e, loaded, first.Arena())
			}
			if member.Name != names[i] || abi.NestHostOf(member.Class.Class) != nestHost {
				continue
			}
			members = append(members, member)
			for _, index := range member.Attributes.Constants(classfile.AttrNestMembers) {
				if name := member.Pool.ClassName(index); !seen[name] {
					names, seen[name] = append(names, name), true
				}
			}
		}
	}
	return members
}
