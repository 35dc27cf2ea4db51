package diag

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/desugar/desugar/internal/input"
)

// A Collector gathers a report from many goroutines. The order of their calls does not show in it.
type Collector struct {
	Policy
	// These count what the fields of the same names in package desugar's Report describe.
	Classes, Changed, Generated, Lambdas, Backported, DexFiles atomic.Int64

	refused atomic.Bool

	mu      sync.Mutex
	causes  map[Cause][]Location
	sites   []Site
	proxies []string
}

// A Diagnostic is one cause, with every place where it was found.
type Diagnostic struct {
	Cause
	Locations []Location
}

// A Site is a dynamic call site or constant. Package desugar documents the fields.
type Site struct {
	Location
	Bootstrap, Detail, Replacement string
}

// Add adds a diagnostic.
func (c *Collector) Add(why Cause, where Location) {
	if why.Severity = cmp.Or(why.Severity, Error); why.Severity == Error {
		c.refused.Store(true)
	}
	why.Symbol = strings.Clone(why.Symbol) // The name of a class in no package is still in its arena.
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.causes == nil {
		c.causes = map[Cause][]Location{}
	}
	c.causes[why] = append(c.causes[why], where)
}

// AddFinding adds the diagnostic, if any, for a finding that the policy does
// not ignore. isExempt says that the code at that place accepts the finding itself.
func (c *Collector) AddFinding(f *Finding, isExempt bool, where Location) {
	if why, ok := c.causeOf(f, isExempt); ok {
		c.Add(why, where)
	}
}

// AddSite lists a dynamic site.
func (c *Collector) AddSite(s Site) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sites = append(c.sites, s)
}

// AddProxy lists a proxy class that is written, by its Java name.
func (c *Collector) AddProxy(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.proxies = append(c.proxies, name)
}

// Absorb turns a fault of the input into a diagnostic. It returns any other error.
func (c *Collector) Absorb(err error) error {
	if err == nil {
		return nil
	}
	fault, ok := errors.AsType[*input.Error](err)
	if !ok {
		return err
	}
	c.Add(CauseOf(fault.Err), Location{File: fault.File, Entry: fault.Entry})
	return nil
}

// Refused reports whether there has been an error, so that nothing may be written.
func (c *Collector) Refused() bool { return c.refused.Load() }

// Diagnostics returns the diagnostics in a fixed order. Like Sites and Proxies, it is for the end of the run.
func (c *Collector) Diagnostics() (all []Diagnostic) {
	for why, locations := range c.causes {
		if why.Severity == Warning && c.Refused() {
			continue // A warning is about the output, and there is none.
		}
		slices.SortFunc(locations, Location.compare)
		all = append(all, Diagnostic{why, slices.Compact(locations)})
	}
	slices.SortFunc(all, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Symbol, b.Symbol),
			cmp.Compare(a.Message, b.Message), cmp.Compare(a.Remedy, b.Remedy))
	})
	return all
}

// Sites returns the sites in a fixed order. One goroutine added all those of a class, so they keep their order.
func (c *Collector) Sites() []Site {
	slices.SortStableFunc(c.sites, func(a, b Site) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Entry, b.Entry)) })
	return c.sites
}

// Proxies returns the names of the proxy classes.
func (c *Collector) Proxies() []string { return c.proxies }
