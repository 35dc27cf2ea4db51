package driver

import (
	"path/filepath"
	"strings"

	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/diag"
)

// unsign removes the signature of a jar that has changed, with the manifest's digests.
func (m *metadata) unsign(j *jar) error {
	if !j.isSigned || !j.isChanged {
		return nil
	}
	where := diag.Location{File: m.container.Name, Entry: strings.TrimSuffix(j.root, "/")}
	if m.container.Dir != "" && j.root != "" {
		where = diag.Location{File: filepath.Join(m.container.Dir, j.root)}
	}
	m.report.Add(diag.Cause{
		Severity: diag.Warning, Code: diag.SignatureRemoved,
		Message: "the jar's signature was removed, as it no longer matches; sign the result again if it needs one",
	}, where)
	for _, e := range j.signature {
		m.remove(e)
	}
	if j.manifest == nil {
		return nil
	}
	return m.editManifest(j, (*archive.Manifest).RemoveDigests)
}
