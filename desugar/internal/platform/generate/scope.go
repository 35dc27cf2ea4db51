package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/desugar/internal/platform"
)

// untracked lists the prefixes for which absence from ct.sym says nothing about the runtime.
var untracked = []string{
	// Not API, but ct.sym has some of their classes in some releases.
	"sun/", "jdk/internal/", "java/awt/peer/", "java/awt/dnd/peer/",
	// Off unless a launcher option turns them on.
	"jdk/incubator/",
	// In tools.jar or another jar of the JDK before 9, which is where ct.sym starts to list them.
	"com/sun/jarsigner/", "com/sun/javadoc/", "com/sun/jdi/", "com/sun/source/", "com/sun/tools/",
	// Likewise in the runtime before 9.
	"com/sun/java/", "com/sun/nio/file/", "javax/smartcardio/", "netscape/javascript/",
	"org/w3c/dom/css/", "org/w3c/dom/html/", "org/w3c/dom/stylesheets/", "org/w3c/dom/xpath/",
	// In Java 5, whose signatures leave them out, and only partly in ct.sym.
	"com/sun/management/", "com/sun/security/",
	// Added to old releases by their updates.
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
