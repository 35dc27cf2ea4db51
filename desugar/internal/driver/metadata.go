package driver

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/input"
)

// metadata keeps the entries that describe a container's classes true: signatures, indexes, module descriptors and
// lists of providers. What they must say is known only at the end, so they wait, and so do all results behind them.
type metadata struct {
	*lowering
	container *input.Container
	jars      map[string]*jar // by root
	// amendable are the entries that may have to be edited. The map does not change while workers read it.
	amendable map[*input.Entry]bool
	// waitsFromStart is set if the manifest, which goes first, may be written out of its turn.
	waitsFromStart bool
	// requiresRuntime says that the container's module takes its support classes from the runtime's module.
	requiresRuntime bool

	waiting []*result
	results map[*input.Entry]*result // These are the results of the amendable entries.
	added   []file
}

// A jar is an archive, or the part of a container that is laid out like one.
type jar struct {
	root        string
	manifest    *input.Entry
	index       *input.Entry
	signature   []*input.Entry
	isSigned    bool
	isSealed    bool
	descriptors []*input.Entry
	// replacedLists name the providers of a class that a support class replaces.
	replacedLists []*input.Entry

	isChanged bool
	newPaths  []string // These are relative to root.
}

const (
	metaDirectory     = "META-INF/"
	servicesDirectory = metaDirectory + "services/"
)

func (l *lowering) metadataOf(c *input.Container) *metadata {
	m := &metadata{lowering: l, container: c, jars: map[string]*jar{}, amendable: map[*input.Entry]bool{}, results: map[*input.Entry]*result{}}
	for _, e := range c.Entries {
		m.classify(e)
	}
	if l.isForDex {
		return m
	}
	for _, j := range m.jars {
		j.manifest = c.Manifest(j.root)
		entries := slices.Concat(j.descriptors, j.signature, j.replacedLists, []*input.Entry{j.index})
		for _, list := range j.replacedLists {
			entries = append(entries, c.Entry(m.supportListPath(list.Path))) // An earlier run may have written it.
		}
		if j.isSigned || j.isSealed || j.index != nil || m.mayMoveDescriptor(j) {
			entries = append(entries, j.manifest)
			m.waitsFromStart = m.waitsFromStart || c.RunsAsJar && (c.Zip == nil || j.manifest == nil)
		}
		for _, e := range entries {
			m.amendable[e] = true
		}
	}
	for _, e := range c.Entries {
		if len(m.jars) > 0 && l.lacksModules() && strings.Contains(e.Path, servicesDirectory) && e.Nested == nil {
			m.amendable[e] = true
		}
	}
	return m
}

func (l *lowering) lacksModules() bool { return l.target != 0 && l.target < abi.ModulesRelease }

func (m *metadata) classify(e *input.Entry) {
	jarAt := func(root string) *jar {
		m.jars[root] = cmp.Or(m.jars[root], &jar{root: root})
		return m.jars[root]
	}
	dir, name := path.Split(e.Path)
	if e.Kind == input.Class && name == input.ModuleInfo && !e.Shadowed && (m.target != 0 || len(m.proxies) > 0) {
		root, _ := input.SplitVersion(dir)
		j := jarAt(root)
		j.descriptors = append(j.descriptors, e)
	}
	if root, ok := strings.CutSuffix(dir, servicesDirectory); ok && e.Kind == input.Resource && !e.Shadowed && m.supportListPath(e.Path) != "" {
		j := jarAt(root)
		j.replacedLists = append(j.replacedLists, e)
	}
	if e.Kind != input.Resource || len(dir) < len(metaDirectory) {
		return
	}
	switch root := dir[:len(dir)-len(metaDirectory)]; {
	case root != "" && !strings.HasSuffix(root, "/"):
	case archive.IsSignature(e.Path[len(root):]):
		j := jarAt(root)
		j.signature, j.isSigned = append(j.signature, e), j.isSigned || strings.EqualFold(path.Ext(name), ".SF")
	case e.Path[len(root):] == archive.IndexName:
		jarAt(root).index = e
	case m.target != 0 && archive.IsManifest(e.Path[len(root):]) && !e.Shadowed && e.MainSection().IsSealed():
		jarAt(root).isSealed = true
	}
}

// setAside keeps the result of an amendable entry from the sink, with bytes that outlive the arena. It reports whether it did.
func (m *metadata) setAside(res *result) bool {
	if !m.amendable[res.entry] {
		return false
	}
	res.content, res.original = bytes.Clone(res.content), bytes.Clone(res.original)
	for i := range res.added {
		res.added[i].data = bytes.Clone(res.added[i].data)
	}
	return true
}

// holdsBack takes note of the next result in the container's order, and reports whether it must wait.
func (m *metadata) holdsBack(res *result) bool {
	if m.amendable[res.entry] {
		m.results[res.entry] = res
	} else if res.changed {
		m.noteChange(res.entry.Path, res.added)
	}
	if len(m.results) == 0 && !m.waitsFromStart {
		return false
	}
	m.waiting = append(m.waiting, res)
	return true
}

func (m *metadata) noteChange(changed string, added []file) {
	for root, j := range m.jars {
		if strings.HasPrefix(changed, root) {
			j.isChanged = true
			for _, f := range added {
				j.newPaths = append(j.newPaths, strings.TrimPrefix(f.path, root))
			}
		}
	}
}

// settle amends the entries, and sends all that waits to the sink. It returns the shared classes with the new entries.
func (m *metadata) settle(shared []file, s sink) ([]file, error) {
	for i, f := range shared {
		m.noteChange(f.path, shared[i:i+1])
	}
	for _, root := range slices.Backward(slices.Sorted(maps.Keys(m.jars))) { // A change to an inner jar also changes the outer.
		if err := m.amend(m.jars[root]); err != nil || m.report.Refused() {
			return nil, err
		}
	}
	for _, res := range m.waiting {
		if m.amendable[res.entry] {
			res.changed = res.isChange()
			if err := s.prepare(res); err != nil {
				return nil, err
			}
		}
	}
	for _, res := range m.waiting {
		if err := s.accept(res); err != nil {
			return nil, err
		}
	}
	return append(shared, m.added...), nil
}

func (m *metadata) amend(j *jar) error {
	if m.isForDex {
		return m.listProviders(j)
	}
	for _, step := range [...]func(*jar) error{m.amendModule, m.renameProviderLists, m.amendIndex, m.unseal, m.unsign} {
		if err := step(j); err != nil {
			return err
		}
	}
	return nil
}

// contentOf returns what an entry holds after the edits so far.
func (m *metadata) contentOf(e *input.Entry) ([]byte, error) {
	if res := m.results[e]; res != nil && res.content != nil {
		return res.content, nil
	}
	return e.Read(input.MaxClassSize)
}

// put gives a path new content.
func (m *metadata) put(path string, content []byte) {
	added := []file{{path: path, data: content}}
	m.noteChange(path, added)
	if res := m.results[m.container.Entry(path)]; res != nil {
		res.content = content
	} else {
		m.added = append(m.added, added...)
	}
}

func (m *metadata) remove(e *input.Entry) {
	m.noteChange(e.Path, nil)
	m.results[e].dropped, m.results[e].content = true, nil
}

// editManifest edits a jar's manifest. A new one goes first, since JarInputStream looks for it nowhere else.
func (m *metadata) editManifest(j *jar, edit func(*archive.Manifest)) error {
	if j.manifest == nil {
		j.manifest = input.Generated(j.root+archive.ManifestName, firstClass(m.container))
		m.amendable[j.manifest], m.results[j.manifest] = true, &result{entry: j.manifest}
		m.waiting = slices.Insert(m.waiting, 0, m.results[j.manifest])
	}
	text, err := m.contentOf(j.manifest)
	if err != nil {
		return err
	}
	manifest := archive.ParseManifest(text)
	edit(manifest)
	if res := m.results[j.manifest]; res != nil {
		res.content = manifest.Bytes()
	} else {
		m.put(j.manifest.Path, manifest.Bytes()) // It lies beside loose class files.
	}
	return nil
}
