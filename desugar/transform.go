package desugar

import (
	"bytes"
	"errors"
	"path"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/input"
)

// transformClass fills in what becomes of a class file. The piece's bytes may be in the arena.
func (r *run) transformClass(p *piece, arena *classfile.Arena) error {
	e := p.entry
	if e.Shadowed {
		p.dropped = true // no JVM would load it, and it must not keep its lambdas
		return nil
	}
	if p.dropped = r.android != nil && isUnseenOnAndroid(e); p.dropped {
		return nil
	}
	loaded, err := r.store.Take(e, arena)
	if errors.Is(err, input.ErrNotClass) && !e.Container.Loose {
		return nil
	}
	if err != nil {
		return err
	}
	p.original = loaded.Data
	if p.dropped = r.isStale(e, loaded.Class); p.dropped || r.renewSubstitute(p) {
		return nil
	}
	r.classes.Add(1)
	c := r.newClass(e, loaded)
	if host := r.nestHostToLower(c); host != "" && r.lowerWithNest(c, host, &p.outcome) {
		return nil
	}
	r.lower(c)
	p.outcome = r.encode(c, arena)
	return nil
}

// encode returns the bytes of a lowered class and of those made for it.
func (r *run) encode(c *class, arena *classfile.Arena) outcome {
	if r.refused.Load() || !c.edited && c.Major == c.compiled.Major && c.Minor == c.compiledMinor {
		return outcome{}
	}
	bytesOf := func(c *class) []byte {
		data, err := c.BytesIn(arena)
		r.check(c.host.entry.Fault(err))
		return data
	}
	out := outcome{content: bytesOf(c), shared: c.shared, fresh: !r.usesGenerated(c)}
	if bytes.Equal(out.content, c.source) {
		return outcome{}
	}
	for _, made := range c.generated {
		if strings.HasSuffix(made.Name, companionSuffix) && len(r.earlierCopies(c)) > 0 {
			continue // there can be only one, and the copy that a JVM loads decides
		}
		out.added = append(out.added, file{path: siblingPath(c.entry.Path, made.Name), data: bytesOf(made)})
	}
	r.changed.Add(1)
	r.generated.Add(int64(len(out.added)))
	return out
}

// siblingPath returns the path of a class of the same package as the one at entryPath.
func siblingPath(entryPath, className string) string {
	dir, _ := path.Split(entryPath)
	_, simple := classfile.SplitName(className)
	return dir + classfile.DecodeText(simple) + ".class"
}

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
	if r.Target == 0 || r.Target >= nestsRelease {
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

// variantsOf returns the entries for a class of the same package as the one in
// e: that of the base of a multi-release jar first, then each version's.
func variantsOf(e *input.Entry, className string) []*input.Entry {
	basePath, _ := input.SplitVersion(e.Path)
	return e.Container.Variants(siblingPath(basePath, className))
}
