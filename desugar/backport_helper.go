package desugar

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/input"
)

// A helper is a bundle of the backport package, lowered for one view.
//
// Each package that uses it gets a copy, so no module gains a package. Its name has
// a hash of its bytes, so two jars that share a package can only have the same class under one name.
type helper struct {
	name  string   // in backport.Package
	files [][]byte // its classes
	needs []*helper
	// small is its class, if that is one short method, which a caller then takes as its own.
	small *classfile.Class
}

// helperPrefix begins the simple name of each class of a helper.
const helperPrefix = "$Backport$"

// A helperPlan says what goes into a helper: a bundle, a dispatcher for a method with body as its default, or both.
type helperPlan struct {
	bundle           string
	dispatches, body classfile.Ref
}

// helper returns nil if the view's platform cannot run the helper.
func (v *view) helper(plan helperPlan) *helper {
	lower, _ := v.helpers.LoadOrStore(plan, sync.OnceValue(func() *helper {
		h, err := v.lowerHelper(plan)
		v.run.check(err)
		return h
	}))
	return lower.(func() *helper)()
}

// lowerHelper sends a helper through the passes, in a run of its own whose findings decide whether it can be used.
func (v *view) lowerHelper(plan helperPlan) (*helper, error) {
	hosts, err := v.helperClasses(plan)
	if err != nil {
		return nil, err
	}
	trial := &run{Options: Options{Target: v.run.Target}, passes: v.run.passes, ctx: v.run.ctx, stop: v.run.stop}
	trial.program.inputs = trial.store.NewIndex(nil)
	if trial.lower(hosts...); trial.refused.Load() {
		return nil, nil
	}
	h, bundle, classes := &helper{}, hosts[0].Name, []*classfile.Class(nil)
	for _, host := range hosts {
		for _, c := range append([]*class{host}, host.generated...) {
			classes = append(classes, c.Class)
		}
		for _, use := range host.shared {
			h.needs = append(h.needs, use.class.(*helper))
		}
	}
	available := true
	err = h.encode(classes, func(name string) string {
		other := backport.BundleOf(name)
		if !strings.HasPrefix(name, backport.Package) || other == bundle || other == backport.Package {
			return name
		}
		needed := v.helper(helperPlan{bundle: other})
		if available = available && needed != nil; needed == nil {
			return name
		}
		h.needs = append(h.needs, needed)
		return needed.name + name[len(other):]
	})
	if err != nil || !available {
		return nil, err
	}
	h.name = backport.Package + helperPrefix + path.Base(bundle)
	if field, _ := hosts[0].asCompiled().SerialVersionHolder(); field == nil { // stored objects hold the names of the others
		hash := sha256.Sum256(slices.Concat(h.files...))
		h.name += "$" + hex.EncodeToString(hash[:5])
	}
	if len(classes) == 1 && len(h.needs) == 0 && isSmall(classes[0]) {
		h.small = classes[0]
	}
	return h, h.encode(classes, func(name string) string {
		if backport.BundleOf(name) == bundle {
			return h.name + name[len(bundle):]
		}
		return name
	})
}

func (h *helper) encode(classes []*classfile.Class, rename func(string) string) error {
	h.files = nil
	for _, c := range classes {
		data, err := bytesRenamed(c, rename)
		if err != nil {
			return err
		}
		h.files = append(h.files, data)
	}
	return nil
}

func bytesRenamed(c *classfile.Class, rename func(string) string) ([]byte, error) {
	if err := errors.Join(c.RenameTypes(rename), c.Prune()); err != nil {
		return nil, err
	}
	return c.Bytes()
}

func isSmall(c *classfile.Class) bool {
	const longestCode = 160 // bytes of the attribute; about there a copy in a few callers outweighs a jar entry
	if len(c.Methods) != 1 || len(c.Fields) != 0 || len(c.Methods[0].Attributes.Find(classfile.AttrCode).Data) > longestCode {
		return false
	}
	for _, ref := range c.Pool.Refs() {
		if ref.Owner == c.Name {
			return false
		}
	}
	return true
}

// helperClasses returns a helper's classes as they are before the passes, the outer one first.
func (v *view) helperClasses(plan helperPlan) ([]*class, error) {
	var classes []*classfile.Class
	for _, data := range backport.Bundle(plan.bundle) {
		c, err := classfile.Parse(data)
		if err != nil {
			return nil, err
		}
		// What a helper implements for the sake of newer JVMs must not break reflection on this one.
		c.Methods = slices.DeleteFunc(c.Methods, func(m *classfile.Member) bool {
			return m.Flags&(classfile.AccPublic|classfile.AccStatic) == classfile.AccPublic && m.Name != classfile.InitName && v.lacksTypeIn(m.Descriptor)
		})
		classes = append(classes, c)
	}
	if plan.dispatches != (classfile.Ref{}) {
		if classes == nil {
			const flags = classfile.AccPublic | classfile.AccFinal | classfile.AccSuper
			classes = append(classes, classfile.New(classfile.MajorOf(defaultMethodsRelease), flags, plan.dispatcher().Owner, classfile.ObjectClass))
		}
		if err := v.addDispatcher(classes[0], plan); err != nil {
			return nil, err
		}
	}
	var hosts []*class
	for _, c := range classes {
		c.Flags |= classfile.AccSynthetic
		c.Attributes.Set(input.Marker, nil)
		data, err := c.Bytes()
		if err != nil {
			return nil, err
		}
		hosts = append(hosts, v.classInMemory(c.Name+".class", data))
	}
	return hosts, nil
}

func (v *view) lacksTypeIn(descriptor string) bool {
	for name := range classfile.ClassesIn(descriptor) {
		if v.lacks(v.Lookup(v.twins().of(name))) {
			return true
		}
	}
	return false
}

// share asks for a helper in a host's package, and returns its name there.
func (c *class) share(h *helper) string {
	pkg, _ := classfile.SplitName(c.Name)
	dir, _ := path.Split(c.entry.Path)
	if use := (sharedUse{class: h, dir: dir, pkg: pkg}); !slices.Contains(c.shared, use) {
		use.pkg = strings.Clone(pkg)
		c.edited, c.shared = true, append(c.shared, use)
		for _, needed := range h.needs {
			c.share(needed)
		}
	}
	return pkg + h.name[len(backport.Package):]
}

// emitBundleCall emits, in place of a call, one of a bundle's static method that has its name
// and takes its operands. It emits nothing, and reports that, if the target cannot run the bundle.
func (c *class) emitBundleCall(a *classfile.Asm, bundle string, call classfile.Handle) bool {
	h := c.view.helper(helperPlan{bundle: backport.Package + bundle})
	if h != nil {
		a.Invokestatic(method(c.host.share(h), call.Name, call.Type().Descriptor()))
	}
	return h != nil
}

func (h *helper) filesFor(use sharedUse) (files []file, err error) {
	for _, data := range h.files {
		c, err := classfile.Parse(data)
		if err != nil {
			return nil, err
		}
		data, err = bytesRenamed(c, func(name string) string {
			if simple, isHelper := strings.CutPrefix(name, backport.Package); isHelper {
				return use.pkg + simple
			}
			return name
		})
		if err != nil {
			return nil, err
		}
		files = append(files, file{path: siblingPath(use.dir, c.Name), data: data})
	}
	return files, nil
}
