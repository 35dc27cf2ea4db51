package main

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/platform"
)

const accPublic = uint16(classfile.AccPublic)

// previewMarker is the annotation that ct.sym puts on a preview API.
const previewMarker = "Ljdk/internal/PreviewFeature+Annotation;"

// readCtSym fills in the releases from first to last. A ct.sym is a zip of class files without
// code, each below a directory whose name lists its releases as base 36 digits: 89A/.../Object.sig.
func (h *history) readCtSym(file string, first, last int) error {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }() // only read

	var previews history
	for release := first; release <= last; release++ {
		h[release], previews[release] = api{}, api{}
	}
	for _, entry := range archive.File {
		if path.Ext(entry.Name) != ".sig" || path.Base(entry.Name) == "module-info.sig" {
			continue
		}
		c, err := parseEntry(archive, entry.Name)
		if err != nil {
			return fmt.Errorf("%s!%s: %w", file, entry.Name, err)
		}
		into := h
		if isPreview(c, c.Attributes) {
			into = &previews
		}
		digits, _, _ := strings.Cut(strings.ToLower(entry.Name), "/")
		for release := first; release <= last; release++ {
			if strings.Contains(digits, strconv.FormatInt(int64(release), 36)) {
				into[release][c.Name] = classOf(c)
			}
		}
	}
	for release := first; release <= last; release++ {
		if _, ok := h[release][classfile.ObjectClass]; !ok {
			return fmt.Errorf("%s does not describe release %d; is this the right JDK?", file, release)
		}
		h[release].forget(previews[release])
	}
	return nil
}

// forget removes the traces of preview classes: classes nested in them, which need not be marked,
// and their place among the interfaces of others.
func (a api) forget(previews api) {
	inPreview := func(name string) bool {
		outer, _, _ := strings.Cut(name, "$")
		return previews[name].Name != "" || previews[outer].Name != ""
	}
	for name, c := range a {
		if inPreview(name) {
			delete(a, name)
			continue
		}
		c.Interfaces = slices.DeleteFunc(slices.Clone(c.Interfaces), inPreview)
		a[name] = c
	}
}

func parseEntry(archive fs.FS, name string) (*classfile.Class, error) {
	data, err := fs.ReadFile(archive, name)
	if err != nil {
		return nil, err
	}
	return classfile.Parse(data)
}

func isPreview(c *classfile.Class, attributes classfile.Attributes) bool {
	return slices.Contains(c.Annotations(attributes), previewMarker)
}

func classOf(c *classfile.Class) platform.Class {
	flags := uint16(c.Flags)
	if c.Attributes.Find(classfile.AttrPermittedSubclasses) != nil {
		flags |= platform.Sealed
	}
	return platform.Class{
		Name:       c.Name,
		Super:      c.Super,
		Interfaces: c.Interfaces,
		Flags:      flags,
		Fields:     membersOf(c, c.Fields),
		Methods:    membersOf(c, c.Methods),
	}
}

func membersOf(c *classfile.Class, declared []*classfile.Member) []platform.Member {
	var members []platform.Member
	for _, m := range declared {
		if !m.Flags.HasAny(classfile.AccPublic|classfile.AccProtected) || isPreview(c, m.Attributes) {
			continue
		}
		member := platform.Member{Name: m.Name, Descriptor: m.Descriptor, Flags: uint16(m.Flags)}
		for _, i := range m.Attributes.Constants(classfile.AttrExceptions) {
			member.Exceptions = append(member.Exceptions, c.Pool.ClassName(i))
		}
		members = append(members, member)
	}
	return members
}
