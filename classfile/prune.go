package classfile

import "slices"

const blankConstant = "\x01\x00\x00" // an empty Utf8

// Prune drops the bootstrap methods that nothing uses, and turns each unused
// constant into an empty Utf8. Live constants keep their indexes.
//
// An old JVM rejects a constant of a kind that it does not know, used or not.
func (c *Class) Prune() error {
	if err := c.bindNames(); err != nil {
		return err
	}
	p := c.Pool
	m := marker{pool: p, live: p.memory.marks.Take(p.Len()), liveBootstraps: p.memory.marks.Take(len(p.bootstraps))}
	m.mark(c.nameIndex, c.superIndex)
	m.mark(c.interfaceIndexes...)
	for _, members := range c.memberTables() {
		for _, member := range members {
			m.mark(member.nameIndex, member.descriptorIndex)
		}
	}
	w := indexWalker{pool: p, visit: func(_ int, i Index, _ textRole) { m.markOne(i) }, unknown: m.markGuesses}
	err := c.eachAttribute(func(a *Attribute) error {
		if a.Name != AttrBootstrapMethods {
			m.mark(a.nameIndex)
		}
		return w.walk(a)
	})
	if err != nil {
		return err
	}
	if slices.Contains(m.liveBootstraps, true) {
		m.mark(c.Attributes.Find(AttrBootstrapMethods).nameIndex)
	} else {
		c.Attributes.Remove(AttrBootstrapMethods)
	}
	m.sweep()
	return nil
}

type marker struct {
	pool           *Pool
	live           []bool
	liveBootstraps []bool
}

func (m *marker) mark(indexes ...Index) {
	for _, i := range indexes {
		m.markOne(i)
	}
}

func (m *marker) markOne(i Index) {
	if m.live[i] {
		return
	}
	m.live[i] = true
	p := m.pool
	layout := &constantLayouts[p.tags[i]]
	if layout.first != 0 {
		m.markOne(p.first(i))
	}
	if layout.last != 0 {
		m.markOne(p.last(i))
	}
	if isDynamic.has(p.tags[i]) && !m.liveBootstraps[p.first(i)] {
		m.liveBootstraps[p.first(i)] = true
		bootstrap := p.bootstraps[p.first(i)]
		m.markOne(bootstrap.method)
		m.mark(bootstrap.args...)
	}
}

// markGuesses keeps what an unknown attribute might use: any two bytes of it may
// be an index. References and dynamic constants belong to code, and keeping
// them on a guess could make the class unloadable.
func (m *marker) markGuesses(data []byte) {
	for ; len(data) >= 2; data = data[1:] {
		i := Index(be.Uint16(data))
		if m.pool.fits(i, isUtf8|isNumber|isClass|1<<TagString|isNameAndType|isModule|isPackage) {
			m.markOne(i)
		}
	}
}

func (m *marker) sweep() {
	p := m.pool
	renumbered := make([]uint16, len(p.bootstraps))
	var bootstraps []bootstrapMethod
	for i, live := range m.liveBootstraps {
		if live {
			renumbered[i] = uint16(len(bootstraps))
			bootstraps = append(bootstraps, p.bootstraps[i])
		}
	}
	// Live constants lie side by side for long stretches, so each stretch is copied at once, when a dead constant ends it.
	old, starts, tags := p.data, p.starts, p.tags
	data, copied, count, end := p.memory.bytes(len(old))[:0], 0, 1, 0
	present := tagSet(1 << TagUtf8)
	for i := 1; i < len(tags); i++ {
		oldStart, tag, isLive := int(starts[i]), tags[i], m.live[i]
		next := i + 1
		if isWide.has(tag) {
			next++
		}
		oldEnd := len(old)
		if next < len(tags) {
			oldEnd = int(starts[next])
		}
		if isLive {
			starts[i], present = uint32(len(data)+oldStart-copied), present|1<<tag
			i, count, end = next-1, next, len(data)+oldEnd-copied
			continue
		}
		data, copied = append(data, old[copied:oldStart]...), oldEnd
		for ; i < next; i++ { // A long or double becomes two blanks.
			starts[i], tags[i], data = uint32(len(data)), TagUtf8, append(data, blankConstant...)
		}
		i--
	}
	p.data, p.starts, p.tags, p.present = append(data, old[copied:]...)[:end], starts[:count], tags[:count], present
	for i := range p.All(TagDynamic, TagInvokeDynamic) {
		be.PutUint16(p.data[p.starts[i]+1:], renumbered[p.first(i)])
	}
	p.bootstraps, p.lookup = bootstraps, nil
}
