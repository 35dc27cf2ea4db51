package driver

import (
	"path"
	"strings"

	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
)

// manifestOf returns a container's manifest, or nil, and whether the container has a signature.
func manifestOf(c *input.Container) (manifest *input.Entry, signed bool) {
	for _, e := range c.Entries {
		if e.Kind != input.Resource {
			continue
		}
		if archive.IsManifest(e.Path) {
			manifest = e
		}
		signed = signed || archive.IsSignature(e.Path) && strings.EqualFold(path.Ext(e.Path), ".SF")
	}
	return manifest, signed
}

func warnUnsigned(report *diag.Collector, c *input.Container) {
	report.Add(diag.Cause{
		Severity: diag.Warning, Code: diag.SignatureRemoved,
		Message: "the jar's signature was removed, as it no longer matches; sign the result again if it needs one",
	}, diag.Location{File: c.Name})
}
