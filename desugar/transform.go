package desugar

import (
	"bytes"
	"errors"
	"path"
	"strings"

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

// variantsOf returns the entries for a class of the same package as the one in
// e: that of the base of a multi-release jar first, then each version's.
func variantsOf(e *input.Entry, className string) []*input.Entry {
	basePath, _ := input.SplitVersion(e.Path)
	return e.Container.Variants(siblingPath(basePath, className))
}
