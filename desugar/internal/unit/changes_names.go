package unit

import (
	"math/bits"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
)

// A watchList has the classes on which a gain or a guard depends. Every lowered class is searched for them all at
// once, which takes a tenth of the time of one search for each.
type watchList struct {
	names []string
	// byEnding has, for the hash of the end of a name, a bit for each of the names that have it.
	byEnding [256]uint64
}

const endingLength = 6

func endingOf(text string) byte {
	end := text[len(text)-endingLength:]
	return end[0]*31 + end[1]*7 + end[3]*3 + end[5]
}

var watched = sync.OnceValue(func() *watchList {
	w := &watchList{}
	for _, gain := range backport.Gains() {
		w.names = append(w.names, gain.Supertype)
	}
	for _, change := range backport.Changes() {
		if change.Guard == backport.OfType && !slices.Contains(w.names, change.Wanted) {
			w.names = append(w.names, change.Wanted)
		}
	}
	for i, name := range w.names {
		w.byEnding[endingOf(name)] |= 1 << (i % 64)
	}
	return w
})

// endOf returns the bit of the name in which a text ends, or 0.
func (w *watchList) endOf(text string) uint64 {
	if len(text) < endingLength {
		return 0
	}
	for rest := w.byEnding[endingOf(text)]; rest != 0; rest &= rest - 1 {
		for i := bits.TrailingZeros64(rest); i < len(w.names); i += 64 {
			if strings.HasSuffix(text, w.names[i]) {
				return 1 << (i % 64)
			}
		}
	}
	return 0
}

func (w *watchList) foundIn(p *classfile.Pool) (found uint64) {
	for i := range p.All(classfile.TagUtf8) {
		text := p.Utf8(i)
		if text == "" || text[0] != '(' && text[0] != 'L' && text[0] != '[' {
			found |= w.endOf(text)
			continue
		}
		for end := strings.IndexByte(text, ';'); end >= 0; end = strings.IndexByte(text, ';') {
			found, text = found|w.endOf(text[:end]), text[end+1:]
		}
	}
	return found
}

// MayName is false if the class's constants do not name a gained supertype, or the type of a guard.
func (m *Mender) MayName(className string) bool {
	// A few names are found sooner one by one than by going through all constants.
	const fewNames = 4
	if m.namesAsked++; m.namesAsked <= fewNames {
		return m.class.Pool.Mentions(className)
	}
	if !m.hasSearched {
		m.named, m.hasSearched = watched().foundIn(m.class.Pool), true
	}
	return m.named != 0 && m.named&watched().endOf(className) != 0
}
