package classfile

import (
	"slices"
	"strings"
)

const kotlinMetadata Type = "Lkotlin/Metadata;"

// RenameInKotlinMetadata passes the class names in a Kotlin class's table of strings through rename. kotlin-reflect
// finds members and loads their types by that table, which has each type and each member's signature as a descriptor.
func (c *Class) RenameInKotlinMetadata(rename func(className string) string) error {
	if !c.Pool.Mentions(string(kotlinMetadata)) {
		return nil
	}
	c.renameInCallableReferences(rename)
	renamed := map[Index]Index{}
	for _, a := range c.AnnotationsIn(c.Attributes, AttrVisibleAnnotations) {
		at := slices.IndexFunc(a.Elements, func(e Element) bool { return e.Name == "d2" })
		if a.Type != kotlinMetadata || at < 0 {
			continue
		}
		for _, value := range a.Elements[at].Values {
			// No name of a member has a semicolon.
			if text := c.Pool.Utf8(value.Constant); strings.Contains(text, ";") && RenameIn(text, rename) != text {
				renamed[value.Constant] = c.Pool.AddUtf8(RenameIn(text, rename))
			}
		}
	}
	if len(renamed) == 0 {
		return nil
	}
	return c.Attributes.Find(AttrVisibleAnnotations).mapIndexes(c.Pool, func(i Index, role textRole) Index {
		if replacement, ok := renamed[i]; ok && role != typeText {
			return replacement
		}
		return i
	})
}

// renameInCallableReferences edits the strings, such as "getName()Ljava/lang/String;", by which a reference to a function or property finds its entry in the metadata.
func (c *Class) renameInCallableReferences(rename func(className string) string) {
	p := c.Pool
	if !p.Mentions("kotlin/jvm/internal/") || !p.Mentions("Reference") {
		return
	}
	var edits []constantEdit
	for i := range p.All(TagString) {
		text := p.StringValue(i)
		if at := strings.IndexByte(text, '('); at > 0 && !strings.ContainsAny(text[:at], "./;") {
			if renamed := text[:at] + RenameIn(text[at:], rename); renamed != text {
				edits = append(edits, constantEdit{i, appendU2(nil, p.AddUtf8(renamed))})
			}
		}
	}
	p.overwrite(edits)
}
