package platform

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// notTracked matches public classes in java and javax that the index leaves out.
	notTracked = regexp.MustCompile(`^java/awt/(dnd/)?peer/|^javax/smartcardio/|^javax/swing/.*BeanInfo(Base)?$`)

	// addedByUpdates matches API that only later updates of a release have.
	addedByUpdates = map[int]*regexp.Regexp{
		7:  regexp.MustCompile(`^javax/xml/XMLConstants\.ACCESS_EXTERNAL_`),
		8:  regexp.MustCompile(`^java/lang/Character\$UnicodeBlock\.CJK_UNIFIED_IDEOGRAPHS_EXTENSION_E$`),
		17: regexp.MustCompile(`^javax/crypto/(KEM|DecapsulateException)`),
	}
)

const (
	public, protected, static, final       = 0x1, 0x4, 0x8, 0x10
	varargs, native, isInterface, abstract = 0x80, 0x100, 0x200, 0x400

	linkFlags = public | protected | static | final | isInterface | abstract
)

// ancestry returns the class and all its supertypes, superclasses first.
func (lookup lookupFunc) ancestry(name string) []Class {
	c, _ := lookup(name)
	classes := []Class{c}
	for _, super := range supertypes(c) {
		classes = append(classes, lookup.ancestry(super)...)
	}
	return classes
}

func TestIndexMatchesRuntimes(t *testing.T) {
	for _, release := range []int{7, 8, 11, 17, 25} {
		t.Run(fmt.Sprint(release), func(t *testing.T) {
			t.Parallel()
			j := openJDK(t, release)
			for _, name := range classNames() {
				if c, ok := Lookup(name, release); ok {
					checkRuntimeHas(t, j.lookup, c)
				}
			}
			for name := range j.files {
				if isAPI(j.lookup, name) {
					checkIndexHas(t, j.lookup, release, name)
				}
			}
		})
	}
}

// checkRuntimeHas finds broken promises: what the index has and the runtime lacks.
func checkRuntimeHas(t *testing.T, runtime lookupFunc, c Class) {
	actual, ok := runtime(c.Name)
	if !ok {
		t.Errorf("the runtime lacks %s", c.Name)
		return
	}
	if (actual.Flags^c.Flags)&linkFlags != 0 {
		t.Errorf("%s has flags %#x, but %#x in the runtime", c.Name, c.Flags, actual.Flags)
	}
	for _, super := range supertypes(c) {
		if !slices.ContainsFunc(runtime.ancestry(c.Name), func(a Class) bool { return a.Name == super }) {
			t.Errorf("%s does not inherit from %s in the runtime", c.Name, super)
		}
	}
	for _, m := range slices.Concat(c.Fields, c.Methods) {
		if actual, ok := runtime.resolve(c.Name, m.Name, m.Descriptor); !ok {
			t.Errorf("the runtime lacks %s.%s %s", c.Name, m.Name, m.Descriptor)
		} else if (actual.Flags^m.Flags)&linkFlags != 0 {
			t.Errorf("%s.%s %s has flags %#x, but %#x in the runtime", c.Name, m.Name, m.Descriptor, m.Flags, actual.Flags)
		}
	}
}

// checkIndexHas finds wrong refusals: what the runtime offers and the index lacks.
func checkIndexHas(t *testing.T, runtime lookupFunc, release int, name string) {
	lacks := func(what string) {
		if added := addedByUpdates[release]; added == nil || !added.MatchString(what) {
			t.Errorf("the index lacks %s", what)
		}
	}
	if _, ok := Lookup(name, release); !ok {
		lacks(name)
		return
	}
	for _, owner := range runtime.ancestry(name) {
		for _, m := range slices.Concat(owner.Fields, owner.Methods) {
			actual, _ := runtime.resolve(name, m.Name, m.Descriptor)
			if actual.Flags&(public|protected) == 0 {
				continue
			}
			if indexed, ok := inRelease(release).resolve(name, m.Name, m.Descriptor); !ok {
				lacks(owner.Name + "." + m.Name)
			} else if (actual.Flags^indexed.Flags)&linkFlags != 0 {
				t.Errorf("%s.%s %s resolves with flags %#x, but %#x in the runtime", name, m.Name, m.Descriptor, indexed.Flags, actual.Flags)
			}
		}
	}
}

// isAPI reports whether source code can name the class and the index should know it.
func isAPI(runtime lookupFunc, name string) bool {
	_, _, tracked := Releases(name)
	standard := strings.HasPrefix(name, "java/") || strings.HasPrefix(name, "javax/")
	if !tracked && (!standard || notTracked.MatchString(name)) {
		return false
	}
	if i := strings.LastIndexByte(name, '$'); i >= 0 && !isAPI(runtime, name[:i]) {
		return false
	}
	c, _ := runtime(name)
	return c.Flags&public != 0
}
