package input

import (
	"path/filepath"
	"testing"
)

func TestResolveURL(t *testing.T) {
	for url, want := range map[string]struct {
		file        string
		isDirectory bool
	}{
		"a+b%2B%c3%a4.jar#part": {"/libs/a+b+ä.jar", false}, "../classes/": {"/classes", true}, ".": {"/libs", true}, "50%.jar": {"/libs/50%.jar", false},
		"file:b.jar": {"/libs/b.jar", false}, "file:///opt/b.jar": {"/opt/b.jar", false}, "/opt/": {"/opt", true},
		"https://example.com/b.jar": {}, "file://example.com/b.jar": {},
	} {
		if file, isDirectory := ResolveURL("/libs/a.jar", url); filepath.ToSlash(file) != want.file || isDirectory != want.isDirectory {
			t.Errorf("%s gives %q, %v", url, file, isDirectory)
		}
	}
}
