package desugar

import (
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/input"
)

// A nest is lowered as one unit, by the worker that first meets one of its classes.
type nest struct {
	once     sync.Once
	mu       sync.Mutex
	outcomes map[*input.Entry]outcome // until each one's turn
}

type nestKey struct {
	container *input.Container
	hostPath  string // in the base of a multi-release jar
}

// nestHostToLower returns the host of a class's nest if the target has no nests, and otherwise "".
func (r *run) nestHostToLower(c *class) string {
	if !r.targetIsBelow(nestsRelease) {
		return ""
	}
	return nestHostOf(c.Class)
}

func nestHostOf(c *classfile.Class) string {
	switch {
	case classfile.ReleaseOf(c.Major) < nestsRelease:
		return ""
	case c.Attributes.Find(classfile.AttrNestMembers) != nil:
		return c.Name
	}
	return c.Pool.ClassName(c.Attributes.Constant(classfile.AttrNestHost))
}

// lowerWithNest sets the outcome for a class of a nest. It returns false if the host does not list the class.
func (r *run) lowerWithNest(c *class, host string, out *outcome) (isMember bool) {
	basePath, _ := input.SplitVersion(c.entry.Path)
	known, _ := r.nests.LoadOrStore(nestKey{c.entry.Container, siblingPath(basePath, host)}, &nest{})
	n := known.(*nest)
	n.once.Do(func() {
		members := r.gatherNest(c, host)
		r.lower(members...)
		n.outcomes = make(map[*input.Entry]outcome, len(members))
		for _, member := range members {
			n.outcomes[member.entry] = r.encode(member, nil)
		}
	})
	n.mu.Lock()
	defer n.mu.Unlock()
	*out, isMember = n.outcomes[c.entry]
	delete(n.outcomes, c.entry)
	return isMember
}

// gatherNest loads the classes of a nest, in every version that the container has of them.
func (r *run) gatherNest(first *class, host string) []*class {
	var members []*class
	names, seen := []string{host}, map[string]bool{host: true}
	for i := 0; i < len(names); i++ {
		for _, e := range variantsOf(first.entry, names[i]) {
			member := first
			if e != first.entry {
				loaded, err := r.store.Peek(e, first.Arena())
				if err != nil {
					continue // reported in its turn
				}
				member = r.newClass(e, loaded)
			}
			if member.Name != names[i] || nestHostOf(member.Class) != host {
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
