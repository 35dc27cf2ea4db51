package driver

import (
	"path"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
)

// amendModule makes a jar's module descriptors fit its new content and its target.
func (m *metadata) amendModule(j *jar) error {
	// A descriptor that the target does not read is no reason to change a finished jar.
	isDue := j.isChanged || m.requiresRuntime && !m.descriptorRequiresRuntime() || m.container.Zip == nil && !j.isSigned
	for _, e := range j.descriptors {
		isDue = isDue || m.results[e].content != nil && !m.lacksModules() && !e.Spare
	}
	for _, e := range j.descriptors {
		switch res := m.results[e]; {
		case res.content != nil && isDue:
			m.noteChange(e.Path, nil)
		case res.content != nil:
			res.content = nil
			m.report.Changed.Add(-1)
		}
	}
	if !isDue || len(j.descriptors) == 0 {
		return nil
	}
	packages := m.addedPackages(j)
	for _, e := range j.descriptors {
		if err := m.amendDescriptor(j, e, packages); err != nil {
			return err
		}
	}
	if err := m.listProviders(j); err != nil || !m.mayMoveDescriptor(j) {
		return err
	}
	return m.moveDescriptor(j)
}

// addedPackages returns the packages that this run or an earlier one has given a jar.
func (m *metadata) addedPackages(j *jar) (packages []string) {
	add := func(name string) {
		if strings.HasPrefix(name, abi.RuntimePackage) && input.IsClassName(name) {
			packages = append(packages, path.Dir(name))
		}
	}
	for _, name := range j.newPaths {
		add(name)
	}
	for _, e := range m.container.Entries {
		if name, ok := strings.CutPrefix(e.Path, j.root); ok {
			add(name)
		}
	}
	slices.Sort(packages)
	return slices.Compact(packages)
}

// amendDescriptor lets a module reach the classes in new packages. The JVM finds no class in a package that ModulePackages lacks.
func (m *metadata) amendDescriptor(j *jar, e *input.Entry, packages []string) error {
	// Loose class files of other directories are other containers, so what they add is not known here.
	mayLack := m.container.Loose && m.results[e].content != nil && m.target < platform.Newest
	if len(packages) == 0 && !mayLack && !m.requiresRuntime {
		return nil
	}
	data, err := m.contentOf(e)
	if err != nil {
		return err
	}
	c, err := classfile.Parse(data)
	if err != nil {
		return nil // Entries that cannot be read as classes are copied.
	}
	isEdited := mayLack && c.Attributes.Remove(classfile.AttrModulePackages)
	if m.requiresRuntime {
		isEdited = m.requireRuntime(j, c) || isEdited
	}
	isRenamed, err := m.renameServices(c, packages)
	if err != nil {
		return e.Fault(err)
	}
	isEdited = isEdited || isRenamed
	for _, name := range packages {
		if !m.requiresRuntime || !isSupportPath(name+"/.class") {
			isEdited = c.AddModulePackage(name) || isEdited
		}
	}
	if isEdited {
		data, err = c.Bytes()
		m.put(e.Path, data)
	}
	return e.Fault(err)
}

// mayMoveDescriptor reports whether module-info can move to a version of the jar, where the tools of an old Java do not
// trip over it. It cannot if making the jar a multi-release one would wake what lies dormant in META-INF/versions.
func (m *metadata) mayMoveDescriptor(j *jar) bool {
	c := m.container
	if j.root != "" || !m.lacksModules() || !c.RunsAsJar || !slices.Contains(j.descriptors, c.Entry(input.ModuleInfo)) {
		return false
	}
	return j.isMultiRelease() || !slices.ContainsFunc(c.Entries, func(e *input.Entry) bool {
		root, isVersioned := input.VersionsRoot(e.Path)
		return isVersioned && root == "" && e.Kind != input.Directory
	})
}

func (j *jar) isMultiRelease() bool {
	return j.manifest != nil && j.manifest.MainSection().IsMultiRelease()
}

func (m *metadata) moveDescriptor(j *jar) error {
	e, moved := m.container.Entry(input.ModuleInfo), input.VersionedPath(input.ModuleInfo, abi.ModulesRelease)
	data, err := m.contentOf(e)
	if err != nil {
		return err
	}
	m.remove(e)
	if m.container.Entry(moved) == nil { // Otherwise every JVM with modules has always used that one.
		m.results[e].added = []file{{path: moved, data: data}}
	}
	if j.isMultiRelease() {
		return nil
	}
	return m.editManifest(j, func(manifest *archive.Manifest) { manifest.SetAttribute("Multi-Release", "true") })
}
