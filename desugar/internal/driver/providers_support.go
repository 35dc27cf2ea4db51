package driver

import (
	"path"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/backport"
)

// renameProviderLists names a list in META-INF/services after the support class that its providers now extend.
// Under the JDK's name, ServiceLoader would not find it for the program, and a newer JVM would fail on it.
func (m *metadata) renameProviderLists(j *jar) error {
	var lists []file
	m.added = slices.DeleteFunc(m.added, func(f file) bool {
		isReplaced := strings.HasPrefix(f.path, j.root+servicesDirectory) && m.supportListPath(f.path) != ""
		if isReplaced {
			lists = append(lists, f)
		}
		return isReplaced
	})
	for _, e := range j.replacedLists {
		text, err := m.contentOf(e)
		if err != nil {
			return err
		}
		m.remove(e)
		lists = append(lists, file{path: e.Path, data: text})
	}
	for _, list := range lists {
		m.put(m.supportListPath(list.path), list.data)
	}
	return nil
}

// supportListPath returns the new path of a list of providers, or "" if no support class replaces its service.
func (m *metadata) supportListPath(listPath string) string {
	dir, name := path.Split(listPath)
	service := strings.ReplaceAll(name, ".", "/")
	if m.target == 0 || !strings.HasPrefix(service, backport.JDKPrefix) {
		return ""
	}
	if s := m.program.Base().Types().SupportClassFor(service); s != nil {
		return dir + classfile.BinaryName(s.Name)
	}
	return ""
}

// renameServices makes the uses and provides directives of a module name the support classes, as its code now does.
// The JVM rejects a service in a package that the module cannot read, so the module must have the package or require the runtime.
func (m *metadata) renameServices(descriptor *classfile.Class, packages []string) (isEdited bool, err error) {
	if m.target == 0 {
		return false, nil
	}
	hasWholeRuntime := m.sharesRuntime && m.requiresRuntime
	err = descriptor.RenameTypes(func(service string) string {
		s := m.program.Base().Types().SupportClassFor(service)
		if s == nil || !hasWholeRuntime && !slices.Contains(packages, path.Dir(s.Name)) {
			return service
		}
		isEdited = isEdited || s.Name != service
		return s.Name
	})
	return isEdited, err
}
