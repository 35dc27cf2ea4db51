package dex

import (
	"bytes"
	"testing"

	"example.com/desugar/classfile"
)

func TestOwnFilesAreKnown(t *testing.T) {
	p := NewProgram(Options{MinAPI: 21})
	c, err := p.Translate(classfile.New(classfile.MajorOf(7), classfile.AccPublic, "A", classfile.ObjectClass))
	if err != nil {
		t.Fatal(err)
	}
	var file []byte
	if err := p.Split([]*Class{c}, func(*Class) bool { return true }, func(f *File) { file, _ = f.Bytes() }); err != nil {
		t.Fatal(err)
	}
	unmarked := bytes.Replace(file, []byte(marker), []byte("~~another"), 1)
	// These put sections before the last entry of the map, which is that of the map itself.
	with := func(sections ...uint32) []byte {
		edited := bytes.Clone(unmarked[:len(unmarked)-12])
		for _, section := range sections {
			edited = append32(edited, section, 1, 0)
		}
		return append(edited, unmarked[len(unmarked)-12:]...)
	}
	for name, c := range map[string]struct {
		file []byte
		want bool
	}{
		"marked": {file, true}, "unmarked": {unmarked, false}, "cut short": {file[:len(file)-12], false},
		"debug information after code": {with(codeSection, debugInfoSection), true}, "debug information before code": {with(debugInfoSection, codeSection), false},
	} {
		if IsOwn(c.file) != c.want {
			t.Errorf("%s: IsOwn is not %v", name, c.want)
		}
	}
}
