// Package program shows the classes of a run as a JVM would see them: the platform's first, then
// the inputs', then the dependencies'. It only reads, and all of it is safe for concurrent use.
//
// A [Program] has a [View] for each version of a multi-release jar. A view looks classes up
// over a [Platform], shows them through the [TypeMap], and says what is missing in a [Resolution].
package program

import (
	"context"
	"slices"
	"sync"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
)

// Options say where the program is to run, and what it depends on.
type Options struct {
	// Target is the Java release to lower to, or 0. For Android it is what [AndroidTarget] returns.
	Target int
	// MinAPI is the level of the oldest Android device, or 0 for a JVM.
	MinAPI int
	// Classpath and Lib hold one path in each element.
	Classpath, Lib []string
	// NeedsDefaults makes a desugared interface show its default methods at any target. Proxies need that.
	NeedsDefaults bool
}

// TargetIsBelow reports whether there is a target, and it is older than release.
func (o *Options) TargetIsBelow(release int) bool { return o.Target != 0 && o.Target < release }

// A Program is all the classes that a run can see.
type Program struct {
	options Options
	store   *input.Store
	fail    func(error)
	size    int64 // of the inputs, in bytes

	inputs *input.Index
	// These are opened at first use, since many runs never need them.
	classpath, lib func() input.Classpath
	libraryTypes   func() *libraryTypes

	classpathFiles, libFiles func() []*input.Dependency

	views           sync.Map // of *View, by viewKey
	sharingVersions sync.Map // see ViewOf
	misnamed        sync.Map // see misnamedCopies
}

// New returns the program that the containers form. Errors in reading a class, now or later, go to fail, which must accept nil.
func New(ctx context.Context, store *input.Store, containers []*input.Container, options Options, fail func(error)) *Program {
	lazily := func(files func() []*input.Dependency) func() input.Classpath {
		return sync.OnceValue(func() input.Classpath { return store.OpenClasspath(ctx, files(), fail) })
	}
	p := &Program{options: options, store: store, fail: fail, inputs: store.NewIndex(containers)}
	p.classpathFiles = sync.OnceValue(func() []*input.Dependency { return store.FindDependencies(containers, options.Classpath) })
	p.libFiles = sync.OnceValue(func() []*input.Dependency { return store.FindDependencies(nil, options.Lib) })
	p.classpath, p.lib, p.libraryTypes = lazily(p.classpathFiles), lazily(p.libFiles), sync.OnceValue(p.findLibraryTypes)
	for _, outer := range containers {
		outer.Walk(func(c *input.Container) {
			for _, e := range c.Entries {
				p.size += e.Size()
			}
		})
	}
	return p
}

// Dependencies returns the files and directories of the class path and of the platform.
func (p *Program) Dependencies() []*input.Dependency {
	return slices.Concat(p.classpathFiles(), p.libFiles())
}

// Classpath returns the elements of the class path, and the means to find classes in them, in the same order.
func (p *Program) Classpath() ([]*input.Dependency, input.Classpath) {
	return p.classpathFiles(), p.classpath()
}

// FindInput returns the entry of the inputs that holds a class, or nil.
func (p *Program) FindInput(className string) *input.Entry { return p.inputs.Find(className, 0) }

// Base returns the view of the target itself.
func (p *Program) Base() *View { return p.viewFor(0, false) }

// viewFor returns the view of a class that lies in a version of a multi-release jar, or with 0 in its base.
func (p *Program) viewFor(version int, sharesSupportClasses bool) *View {
	release := platform.Newest
	if p.options.Target != 0 {
		release = min(max(p.options.Target, version), platform.Newest)
	}
	return p.view(viewKey{role: ofTarget, release: release, version: version, sharesSupportClasses: sharesSupportClasses}, func() Platform {
		switch base := (jdk{release}); {
		case p.options.MinAPI != 0:
			return android{jdk: base, program: p, minAPI: p.options.MinAPI}
		case len(p.options.Lib) > 0 && version <= p.options.Target:
			return customLib{jdk: base, program: p}
		default:
			return base
		}
	})
}

// lacksDefaults reports whether the target has no default methods.
func (p *Program) lacksDefaults() bool { return p.options.TargetIsBelow(abi.DefaultMethodsRelease) }
