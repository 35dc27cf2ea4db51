package desugar

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/archive"
	"example.com/desugar/desugar/internal/input"
)

// A collector gathers a report from many goroutines. The order of their calls does not show in it.
type collector struct {
	classes, changed, generated, lambdas, backported atomic.Int64
	refused                                          atomic.Bool

	mu       sync.Mutex
	causes   map[cause][]Location
	sites    []Site
	proxies  []string
	dexFiles int
}

// A cause is a diagnostic without its locations.
type cause struct {
	severity                Severity
	code                    Code
	symbol, message, remedy string
}

func (c *collector) add(why cause, where Location) {
	if why.severity = cmp.Or(why.severity, SeverityError); why.severity == SeverityError {
		c.refused.Store(true)
	}
	why.symbol = strings.Clone(why.symbol) // it may be in an arena
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.causes == nil {
		c.causes = map[cause][]Location{}
	}
	c.causes[why] = append(c.causes[why], where)
}

func (c *collector) addSite(s Site) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sites = append(c.sites, s)
}

// addProxy is called before the workers start.
func (c *collector) addProxy(className string) {
	c.proxies = append(c.proxies, classfile.BinaryName(className))
}

// absorb turns a fault of the input into a diagnostic. It returns any other error.
func (c *collector) absorb(err error) error {
	var fault *input.Error
	if !errors.As(err, &fault) {
		return err
	}
	c.add(causeOf(fault.Err), Location{File: fault.File, Entry: fault.Entry})
	return nil
}

// A refusal is an error whose diagnostic is ready.
type refusal struct{ cause }

func (r *refusal) Error() string { return r.message }

func causeOf(err error) cause {
	why := cause{code: BadClass, message: err.Error(), remedy: "rebuild the file, or fetch it again"}
	if ready, ok := errors.AsType[*refusal](err); ok {
		return ready.cause
	}
	switch {
	case is[*classfile.VersionError](err):
		why.code, why.remedy = NewerClass, fmt.Sprintf("compile it with --release %d or lower, or use a newer desugar", NewestTarget)
	case is[*classfile.LimitError](err):
		why.code, why.remedy = TooLarge, "split the method or the class"
	case is[*input.LimitError](err):
		why.code, why.remedy = OverLimit, ""
	case is[*archive.FormatError](err):
		why.code = BadArchive
	case errors.Is(err, fs.ErrInvalid):
		why.code, why.remedy = UnsafePath, ""
	}
	return why
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// finish returns the report and the run's outcome, given how the run ended.
func (c *collector) finish(target int, err error) (*Report, error) {
	err = c.absorb(err)
	report := &Report{
		Target: target, Classes: int(c.classes.Load()), Changed: int(c.changed.Load()),
		Generated: int(c.generated.Load()), Lambdas: int(c.lambdas.Load()), Backported: int(c.backported.Load()),
		Diagnostics: []Diagnostic{}, Sites: c.sites, Proxies: c.proxies, DexFiles: c.dexFiles,
	}
	slices.SortStableFunc(report.Sites, func(a, b Site) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Entry, b.Entry)) // one goroutine added those of a class
	})
	for why, locations := range c.causes {
		if why.severity == SeverityWarning && c.refused.Load() {
			continue // it speaks of output, and there is none
		}
		slices.SortFunc(locations, Location.compare)
		report.Diagnostics = append(report.Diagnostics,
			Diagnostic{why.severity, why.code, why.symbol, why.message, why.remedy, slices.Compact(locations)})
	}
	slices.SortFunc(report.Diagnostics, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Symbol, b.Symbol),
			cmp.Compare(a.Message, b.Message), cmp.Compare(a.Remedy, b.Remedy))
	})
	if err == nil && c.refused.Load() {
		errs := slices.DeleteFunc(slices.Clone(report.Diagnostics), func(d Diagnostic) bool { return d.Severity != SeverityError })
		err = &Error{Diagnostics: errs}
	}
	return report, err
}
