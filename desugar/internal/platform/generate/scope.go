package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/desugar/internal/platform"
)

// untracked lists the prefixes for which absence from ct.sym says nothing about the runtime.
var untracked = []string{
	// These are not API, but ct.sym has some of their classes in some releases.
	"sun/", "jdk/internal/", "java/awt/peer/", "java/awt/dnd/peer/",
	// These are off unless a launcher option turns them on.
	"jdk/incubator/",
	// ct.sym lists these only from Java 9 on. Before that they were in tools.jar or another jar of the JDK.
	"com/sun/jarsigner/", "com/sun/javadoc/", "com/sun/jdi/", "com/sun/source/", "com/sun/tools/",
	// ct.sym lists these only from Java 9 on too, although the runtime had them before.
	"com/sun/java/", "com/sun/nio/file/", "javax/smartcardio/", "netscape/javascript/",
	"org/w3c/dom/css/", "org/w3c/dom/html/", "org/w3c/dom/stylesheets/", "org/w3c/dom/xpath/",
	// Java 5 has these, but its signature file leaves them out, and ct.sym lists only some of them.
	"com/sun/management/", "com/sun/security/",
	// Updates added these to old releases.
	"jdk/jfr/", "jdk/management/jfr/", "jdk/net/",
}

// trackedClasses returns the classes whose releases the index can state.
func (h *history) trackedClasses() map[string]bool {
	tracked := map[string]bool{}
	for _, classes := range h {
		for name, c := range classes {
			hasPrefix := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
			if c.Flags&accPublic != 0 && !slices.ContainsFunc(untracked, hasPrefix) {
				tracked[name] = true
			}
		}
	}
	return tracked
}

// withSupertypes returns the given public classes and all that they inherit from.
func (a api) withSupertypes(roots map[string]bool) (api, error) {
	var queue []platform.Class
	for name, c := range a {
		if roots[name] && c.Flags&accPublic != 0 {
			queue = append(queue, c)
		}
	}
	kept := api{}
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		if _, ok := kept[c.Name]; ok {
			continue
		}
		kept[c.Name] = c
		for _, name := range supertypes(c) {
			super, ok := a[name]
			if !ok {
				return nil, fmt.Errorf("%s inherits from %s, which is not described", c.Name, name)
			}
			queue = append(queue, super)
		}
	}
	return kept, nil
}

func supertypes(c platform.Class) []string {
	if c.Super == "" {
		return nil
	}
	return append([]string{c.Super}, c.Interfaces...)
}
