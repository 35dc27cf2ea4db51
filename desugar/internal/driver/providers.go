package driver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
)

// listProviders writes the providers that a module declares to META-INF/services, where a Java without modules looks for them.
func (m *metadata) listProviders(j *jar) error {
	if !m.lacksModules() || len(j.descriptors) == 0 {
		return nil
	}
	newest := slices.MaxFunc(j.descriptors, func(a, b *input.Entry) int { return cmp.Compare(a.Version(), b.Version()) })
	descriptor, err := m.store.Peek(newest, nil)
	if err != nil {
		return nil // A fault was reported when the entry had its turn.
	}
	for _, p := range descriptor.Provisions() {
		if err := m.listProvision(j, newest, p); err != nil {
			return err
		}
	}
	return nil
}

func (m *metadata) listProvision(j *jar, descriptor *input.Entry, p classfile.Provision) error {
	service := classfile.BinaryName(p.Service)
	path := j.root + servicesDirectory + service
	var lines []string
	existing := m.container.Find(path)
	if existing != nil {
		text, err := m.contentOf(existing)
		if err != nil {
			return err
		}
		lines = slices.Collect(strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))))
	}
	// The module's own order comes first, since it decides what findFirst gives.
	var text strings.Builder
	isIncomplete := false
	for _, provider := range p.Providers {
		name := classfile.BinaryName(provider)
		isLine := func(line string) bool {
			line, _, _ = strings.Cut(line, "#")
			return strings.TrimSpace(line) == name
		}
		if !slices.ContainsFunc(lines, isLine) {
			if !m.canList(j, descriptor, service, provider, existing != nil) {
				continue
			}
			isIncomplete = true
		}
		text.WriteString(name + "\n")
		lines = slices.DeleteFunc(lines, isLine)
	}
	if isIncomplete {
		m.put(path, []byte(text.String()+strings.Join(lines, "")))
	}
	return nil
}

// canList reports whether a provider works from META-INF/services. If it does not, but is needed, that is a finding.
func (m *metadata) canList(j *jar, descriptor *input.Entry, service, provider string, hasList bool) bool {
	e := m.container.Find(j.root + classfile.DecodeText(provider) + ".class")
	if e == nil {
		return false // Only a later version of the jar has the class.
	}
	c, err := m.store.Peek(e, nil)
	if err != nil {
		return false
	}
	// The author of a class for an older Java has had the class path in mind.
	isForModules := classfile.ReleaseOf(c.Major) >= abi.ModulesRelease
	name := classfile.BinaryName(provider)
	var message, remedy string
	switch {
	case m.isForDex && isForModules:
		message = "only module-info declares %s as a provider of %s, and dex has no place for that"
		remedy = "list it in META-INF/services/" + service + ", and package that file with the dex; if it is not needed,"
	case m.isForDex:
		return false
	case isMadeByConstructor(c.Class):
		return true
	case hasList && !isForModules:
		return false
	default:
		message = "%s provides %s through its method provider(), which ServiceLoader calls only in a module"
		remedy = "give it a public constructor without parameters in place of that method; if it is not needed, or META-INF/services lists a substitute,"
	}
	f := &diag.Finding{Code: diag.MissingProvider, Symbols: []string{name}, Describe: func() (string, string) { return fmt.Sprintf(message, name, service), remedy }}
	if !m.report.Ignores(f) {
		m.report.AddFinding(f, false, diag.Location{File: m.container.Name, Entry: descriptor.Path})
	}
	return false
}

// isMadeByConstructor reports whether the class path's way to make a provider gives what a module's way does.
func isMadeByConstructor(c *classfile.Class) bool {
	constructor := c.Method(classfile.InitName, "()V")
	if constructor == nil || !constructor.Flags.Has(classfile.AccPublic) || c.Flags.Has(classfile.AccAbstract) {
		return false
	}
	i := slices.IndexFunc(c.Methods, func(m *classfile.Member) bool {
		return m.Name == "provider" && strings.HasPrefix(m.Descriptor, "()") && m.Flags.Has(classfile.AccPublic|classfile.AccStatic)
	})
	if i < 0 {
		return true
	}
	code, _ := c.Code(c.Methods[i])
	if code == nil {
		return false
	}
	var ops []classfile.Opcode
	for in := range code.Instructions() {
		if in.Op == classfile.Invokespecial && c.Pool.Ref(in.Index()) != c.Ref(constructor) {
			return false
		}
		ops = append(ops, in.Op)
	}
	return slices.Equal(ops, []classfile.Opcode{classfile.NewObject, classfile.Dup, classfile.Invokespecial, classfile.Areturn})
}
