package dex

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/desugar/classfile"
)

// names makes the items for names and descriptors, for one goroutine. It keeps its first error.
type names struct {
	*Program
	err error
	// recent is a cache that saves most lookups in the shared table. It compares only 64-bit hashes, since a collision
	// of those is less likely than a memory fault.
	recent []recentItem
	text   []byte
}

type recentItem struct {
	hash uint64
	item item
}

func (n *names) fail(err error) { n.err = cmp.Or(n.err, err) }

// cached returns the cache cell for a text in some role. The cell's item is zero if the text is not in the cache.
func (n *names) cached(role uint64, text string) *recentItem {
	hash := maphash.String(itemSeed, text) + role*0x9E3779B97F4A7C15
	cell := &n.recent[hash>>8%uint64(len(n.recent))]
	if cell.hash != hash {
		*cell = recentItem{hash: hash}
	}
	return cell
}

// The roles in which a text is cached.
const (
	asString = iota + 1
	asMemberName
	asClassName
	asDescriptor
)

// remember fills a cache cell. It sets the hash again, since nested lookups may have reused the cell meanwhile. A
// faulty name is not cached, so that each use reports it.
func (n *names) remember(cell *recentItem, hash uint64, made item) item {
	if n.err == nil {
		*cell = recentItem{hash, made}
	}
	return made
}

func (n *names) stringOf(text string) item {
	cell := n.cached(asString, text)
	if cell.item != 0 {
		return cell.item
	}
	if !isWellFormed(text) {
		text = n.shortestForm(text)
	}
	return n.remember(cell, cell.hash, n.items.internText(text))
}

// shortestForm encodes a text again with each character in its shortest form. Compilers before Java 1.4 wrote some
// characters in more bytes than they need.
func (n *names) shortestForm(text string) string {
	shortest := classfile.TextOfUnits(classfile.TextUnits(text))
	if replacement := string(utf8.RuneError); strings.Count(shortest, replacement) != strings.Count(text, replacement) {
		n.fail(fmt.Errorf("the text %q is malformed", text))
	}
	return shortest
}

func (n *names) memberName(name string) item {
	cell := n.cached(asMemberName, name)
	if cell.item != 0 {
		return cell.item
	}
	hash := cell.hash
	if name != classfile.InitName && name != classfile.ClassInitName {
		n.checkSimpleName(name, name)
	}
	return n.remember(cell, hash, n.stringOf(name))
}

// classOf returns the type item for what a Class constant holds: an internal name, or an array's descriptor.
func (n *names) classOf(className string) item {
	cell := n.cached(asClassName, className)
	if cell.item != 0 {
		return cell.item
	}
	hash := cell.hash
	if element := classfile.ElementClass(className); element != "" {
		for simple := range strings.SplitSeq(element, "/") {
			n.checkSimpleName(simple, className)
		}
	}
	return n.remember(cell, hash, n.items.internParts(typeItem, n.stringOf(string(classfile.TypeOf(className)))))
}

func (n *names) typeOf(t classfile.Type) item {
	if t.IsReference() {
		return n.classOf(t.ClassName())
	}
	cell := n.cached(asDescriptor, string(t))
	if hash := cell.hash; cell.item == 0 {
		return n.remember(cell, hash, n.items.internParts(typeItem, n.stringOf(string(t))))
	}
	return cell.item
}

func (n *names) protoOf(descriptor string) item {
	cell := n.cached(asDescriptor, descriptor)
	if cell.item != 0 {
		return cell.item
	}
	hash, t := cell.hash, classfile.MethodTypeOf(descriptor)
	n.text = append(n.text[:0], t.Result.Erased()[0])
	params := make([]item, 0, 8)
	for _, param := range t.Params {
		n.text, params = append(n.text, param.Erased()[0]), append(params, n.typeOf(param))
	}
	shorty := n.items.intern(stringItem, n.text)
	return n.remember(cell, hash, n.items.internParts(protoItem, shorty, n.typeOf(t.Result), n.listOf(typeListItem, params)))
}

// listOf returns the item for a list, or the zero item if the list is empty.
func (n *names) listOf(kind itemKind, parts []item) item {
	if len(parts) == 0 {
		return 0
	}
	return n.items.internParts(kind, parts...)
}

func (n *names) memberOf(ref classfile.Ref) item {
	if ref.IsMethod() {
		return n.items.internParts(methodItem, n.classOf(ref.Owner), n.memberName(ref.Name), n.protoOf(ref.Descriptor))
	}
	return n.items.internParts(fieldItem, n.classOf(ref.Owner), n.memberName(ref.Name), n.typeOf(classfile.Type(ref.Descriptor)))
}

// checkSimpleName refuses the names that ART would refuse. Dex allows fewer characters in a name than the JVM does.
func (n *names) checkSimpleName(name, whole string) {
	isPlain := func(c uint16) bool {
		return c|0x20 >= 'a' && c|0x20 <= 'z' && c < 0x80 || c >= '0' && c <= '9' || c == '$' || c == '_' || c == '-'
	}
	i := 0
	for i < len(name) && isPlain(uint16(name[i])) {
		i++
	}
	if i == len(name) && name != "" {
		return
	}
	// Members are sorted by the bytes that their names have in the class file, so a name cannot be encoded again.
	valid, spaced := name != "" && isWellFormed(name), false
	for _, c := range classfile.DecodeText(name) {
		switch {
		case c == ' ' || c == 0xA0 || c >= 0x2000 && c <= 0x200A || c == 0x202F:
			spaced = true
		case c < 0x80:
			valid = valid && isPlain(uint16(c))
		case c < 0xA0 || c >= 0x200B && c <= 0x200F || c >= 0x2028 && c <= 0x202E || c >= 0xFFF0 && c <= 0xFFFF:
			valid = false
		}
	}
	switch what := fmt.Sprintf("the name %q", classfile.DecodeText(whole)); {
	case !valid:
		n.fail(&UnsupportedError{What: what})
	case spaced && n.MinAPI < spacesInNamesAPI:
		n.fail(&UnsupportedError{What: "the space in " + what, API: spacesInNamesAPI})
	case spaced:
		n.usesSpaces.Store(true)
	}
}

// isWellFormed reports whether modified UTF-8 has each character in its one proper form.
func isWellFormed(text string) bool {
	continues := func(i int) bool { return i < len(text) && text[i]&0xC0 == 0x80 }
	for i := 0; i < len(text); i++ {
		switch b := text[i]; {
		case b != 0 && b < 0x80:
		case b >= 0xC2 && b < 0xE0 && continues(i+1), strings.HasPrefix(text[i:], "\xC0\x80"):
			i++
		case b >= 0xE0 && b < 0xF0 && continues(i+1) && continues(i+2) && (b > 0xE0 || text[i+1] >= 0xA0):
			i += 2
		default:
			return false
		}
	}
	return true
}

// compareText orders modified UTF-8 as dex does, by UTF-16 code units. Comparing bytes gives the same order,
// except for the two bytes that encode NUL.
func compareText(a, b string) int {
	if strings.IndexByte(a, 0xC0) < 0 && strings.IndexByte(b, 0xC0) < 0 {
		return strings.Compare(a, b)
	}
	return slices.Compare(classfile.TextUnits(a), classfile.TextUnits(b))
}
