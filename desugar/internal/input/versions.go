package input

import (
	"slices"
	"strconv"
	"strings"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/archive"
)

const versionsDirectory = "META-INF/versions/"

// SplitVersion takes the versions/N part out of a path in a multi-release jar.
// The release is 0 for any other path.
func SplitVersion(path string) (basePath string, release int) {
	root, rest, versioned := strings.Cut(path, versionsDirectory)
	if !versioned || root != "" && !strings.HasSuffix(root, "/") {
		return path, 0
	}
	number, rest, _ := strings.Cut(rest, "/")
	release, err := strconv.Atoi(number)
	if err != nil || release < 8 || number[0] < '1' { // The JVM takes no sign and no leading zero.
		return path, 0
	}
	return root + rest, release
}

// VersionedPath returns where a base path lies for a release of a multi-release jar.
func VersionedPath(basePath string, release int) string {
	return versionsDirectory + strconv.Itoa(release) + "/" + basePath
}

// VersionsRoot returns the directory above the META-INF/versions, in any case, that a path lies in.
func VersionsRoot(path string) (root string, ok bool) {
	for at := 0; len(path)-at > len(versionsDirectory); {
		if path[at]|0x20 == 'm' && strings.EqualFold(path[at:at+len(versionsDirectory)], versionsDirectory) {
			return path[:at], true
		}
		slash := strings.IndexByte(path[at:], '/')
		if slash < 0 {
			break
		}
		at += slash + 1
	}
	return "", false
}

// settleVersions marks the classes of a container that are dormant or spare.
func (s *Store) settleVersions(c *Container) {
	live := map[string]bool{}
	for _, e := range c.Entries {
		root, isVersioned := VersionsRoot(e.Path)
		if !isVersioned || e.Kind != Class {
			continue
		}
		if _, known := live[root]; !known {
			live[root] = c.hasLiveVersions(root)
		}
		if !live[root] || e.Version() == 0 {
			e.Kind, e.Dormant = Resource, true
		}
	}
	if len(live) == 0 {
		return
	}
	for basePath := range c.versioned() {
		variants, isHidden := c.Variants(basePath), false
		for _, e := range slices.Backward(variants) {
			version := e.Version()
			e.Spare = isHidden || version != 0 && s.Target != 0 && (version > s.Target || s.Target < abi.ModulesRelease)
			isHidden = isHidden || s.readsVersion(c, version)
		}
	}
}

// hasLiveVersions reports whether some JVM may load the versions below a root. A directory without a
// manifest is a build's output, which gets its manifest when it is packed.
func (c *Container) hasLiveVersions(root string) bool {
	manifest := c.Manifest(root)
	if manifest == nil && root != "" {
		manifest = c.Manifest("") // The one manifest of a war also speaks for WEB-INF/classes.
	}
	if manifest == nil {
		return c.Zip == nil && !c.RunsAsJar
	}
	return manifest.MainSection().IsMultiRelease()
}

// readsVersion reports whether the target takes classes from a version of the container. No JVM does in a directory.
func (s *Store) readsVersion(c *Container, version int) bool {
	return c.RunsAsJar && version != 0 && s.Target >= max(version, abi.ModulesRelease)
}

// Manifest returns the manifest of the jar whose top is at root, or nil.
func (c *Container) Manifest(root string) *Entry {
	for _, e := range slices.Backward(c.Entries) {
		if name, ok := strings.CutPrefix(e.Path, root); ok && len(name) == len(archive.ManifestName) && archive.IsManifest(name) {
			return e
		}
	}
	return c.Find(root + archive.ManifestName)
}

// MainSection reads the main section of a manifest. A fault in the entry is reported when it is copied.
func (e *Entry) MainSection() *archive.Manifest {
	if e.Zip != nil {
		return e.Container.Zip.MainSection(e.Zip)
	}
	text, _ := e.Read(MaxClassSize)
	return archive.ParseManifest(text)
}

func (c *Container) findVersioned() map[string][]*Entry {
	versioned := map[string][]*Entry{}
	for _, e := range c.Entries {
		if basePath, release := SplitVersion(e.Path); release != 0 && !e.Shadowed && !e.Dormant {
			versioned[basePath] = append(versioned[basePath], e)
			slices.SortStableFunc(versioned[basePath], func(a, b *Entry) int { return a.Version() - b.Version() })
		}
	}
	return versioned
}

// Version returns the release of a multi-release jar that the entry is for, or 0.
func (e *Entry) Version() int {
	_, release := SplitVersion(e.Path)
	return release
}

// Variants returns the entry at a path, if there is one, and then its versions from old to new.
func (c *Container) Variants(basePath string) []*Entry {
	if len(c.Entries) == 0 {
		return nil
	}
	if base := c.byPath[basePath]; base != nil {
		return append([]*Entry{base}, c.versioned()[basePath]...)
	}
	return c.versioned()[basePath]
}

// VariantsOf returns the entries for a class in the same package as this entry. The one in the base of a
// multi-release jar comes first, and then that of each version.
func (e *Entry) VariantsOf(className string) []*Entry {
	basePath, _ := SplitVersion(e.Path)
	return e.Container.Variants(SiblingPath(basePath, className))
}

// VersionedClasses returns the classes that a JVM would load from the versions above a release.
func (c *Container) VersionedClasses(release int) (classes []*Entry) {
	live := map[string]bool{}
	for _, e := range c.Entries {
		root, isVersioned := VersionsRoot(e.Path)
		if !isVersioned || e.Kind != Class || e.Shadowed || e.Version() <= release {
			continue
		}
		if _, known := live[root]; !known {
			live[root] = c.hasLiveVersions(root)
		}
		if live[root] {
			classes = append(classes, e)
		}
	}
	return classes
}

// CopyToBase puts a copy of a versioned class in place of its forms in the base and in all lower versions. The container must not be indexed yet.
func (c *Container) CopyToBase(versioned *Entry) error {
	data, err := versioned.Read(MaxClassSize)
	if err != nil {
		return err
	}
	basePath, version := SplitVersion(versioned.Path)
	for _, e := range c.Entries {
		if path, v := SplitVersion(e.Path); path == basePath && v < version {
			e.Shadowed = true
		}
	}
	c.add(&Entry{Path: basePath, Kind: Class, Info: memoryFile{data: data, modified: versioned.Modified()}})
	return nil
}
