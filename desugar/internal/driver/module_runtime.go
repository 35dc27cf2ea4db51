package driver

import (
	"context"
	"path"
	"slices"
	"strings"
	"unicode"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
)

// placeSupportClasses decides where the container's module gets its support classes. It returns the shared classes that are to be written.
func (m *metadata) placeSupportClasses(ctx context.Context, shared []file) []file {
	isSupport := func(f file) bool { return f.isSupport }
	if m.sharesRuntime {
		m.requiresRuntime = slices.ContainsFunc(shared, isSupport)
		shared = slices.DeleteFunc(shared, isSupport)
	} else if descriptor := m.descriptor(); !m.isForDex && (descriptor == nil || descriptor.ModuleName() != abi.RuntimeModule) {
		support := slices.DeleteFunc(slices.Clone(shared), func(f file) bool { return !f.isSupport })
		didRequire := m.descriptorRequiresRuntime()
		m.requiresRuntime = m.runtimeNeed.settle(ctx, m.container, support, didRequire) || didRequire
	}
	gainsPackage := slices.ContainsFunc(shared, func(f file) bool { return f.inOwnPackage && (!f.isSupport || !m.requiresRuntime) })
	if gainsPackage && !m.lacksModules() && m.descriptor() != nil {
		m.report.Add(diag.Cause{
			Severity: diag.Warning, Code: diag.SharedPackage,
			Message: "the module now has a package under desugar.runtime; on the module path, only one module can have it",
			Remedy:  "desugar all modules in one run, or use --shared-runtime; a proxy needs no such package if its interface is among the inputs",
		}, diag.Location{File: m.container.Name})
	}
	m.report.Generated.Add(int64(len(shared)))
	return shared
}

// descriptor returns the module descriptor at the top of the container, or nil.
func (m *metadata) descriptor() *classfile.Class {
	if j := m.jars[""]; j != nil && len(j.descriptors) > 0 {
		data, _ := m.contentOf(j.descriptors[0]) // A fault was reported when the entry had its turn.
		if c, err := classfile.Parse(data); err == nil {
			return c
		}
	}
	return nil
}

func (m *metadata) descriptorRequiresRuntime() bool {
	descriptor := m.descriptor()
	return descriptor != nil && descriptor.Requires(abi.RuntimeModule)
}

// requireRuntime makes a module take its support classes from the runtime's module. Any copies of its own stay for
// the class path. The JVM does not see them in a module, since its list of packages leaves them out.
func (m *metadata) requireRuntime(j *jar, c *classfile.Class) (isEdited bool) {
	if c.Requires(abi.RuntimeModule) && (c.ModulePackages() != nil || !slices.ContainsFunc(j.newPaths, isSupportPath)) {
		return false
	}
	c.Require(abi.RuntimeModule, classfile.RequiresTransitive)
	packages := c.ModulePackages()
	if packages == nil && m.sharesRuntime {
		return true
	} else if packages == nil {
		packages = m.packagesOf(j)
	}
	c.SetModulePackages(slices.DeleteFunc(packages, func(name string) bool { return isSupportPath(name + "/.class") }))
	return true
}

// keywords cannot be parts of a package's name. Directories of resources have such names, as static does.
const keywords = `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false
	final finally float for goto if implements import instanceof int interface long native new null package private protected public return short
	static strictfp super switch synchronized this throw throws transient true try void volatile while`

func isPackageName(dir string) bool {
	isForeign := func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.Nd, unicode.Nl, unicode.Mn, unicode.Mc, unicode.Sc, unicode.Pc)
	}
	return !slices.ContainsFunc(strings.Split(dir, "/"), func(part string) bool {
		return part == "" || unicode.IsDigit(rune(part[0])) || strings.ContainsFunc(part, isForeign) || slices.Contains(strings.Fields(keywords), part)
	})
}

// packagesOf returns the packages that the JVM finds in a module that does not list them.
func (m *metadata) packagesOf(j *jar) []string {
	var dirs []string
	for _, e := range m.container.Entries {
		basePath, _ := input.SplitVersion(e.Path)
		if name, ok := strings.CutPrefix(basePath, j.root); ok && e.Kind != input.Directory {
			dirs = append(dirs, path.Dir(name))
		}
	}
	slices.Sort(dirs)
	return slices.DeleteFunc(slices.Compact(dirs), func(dir string) bool { return !isPackageName(dir) })
}

// unseal exempts the packages of support classes from a jar's seal, since other jars have other classes of the same packages.
func (m *metadata) unseal(j *jar) error {
	packages := m.addedPackages(j)
	if !j.isSealed || len(packages) == 0 {
		return nil
	}
	text, err := m.contentOf(j.manifest)
	if err != nil {
		return err
	}
	existing := archive.ParseManifest(text)
	packages = slices.DeleteFunc(packages, func(name string) bool { return existing.HasSection(name + "/") })
	if len(packages) == 0 || !j.isChanged {
		return nil
	}
	return m.editManifest(j, func(manifest *archive.Manifest) {
		for _, name := range packages {
			manifest.AddSection(name+"/", "Sealed: false")
		}
	})
}
