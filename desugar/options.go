package desugar

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/driver"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/passes"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/desugar/internal/program"
)

// The Java releases that can be a target.
const (
	OldestTarget = platform.Oldest
	NewestTarget = platform.Newest
)

// Options say what a run does. The zero value removes lambdas and changes nothing else.
type Options struct {
	// Target is the Java release that the result must run on, or 0 for wherever
	// the input ran. With a target, success means that the result links there and behaves as the input did.
	Target int
	// Classpath lists dependencies, which are read and not written. An element
	// may be a list, with the system's separator, and may end in "/*".
	Classpath []string
	// Lib lists the platform's classes, such as android.jar, in place of the built-in JDK index.
	Lib []string
	// AllowMissing lists globs of classes and members that the user knows to be
	// optional: "org.slf4j.*", "java.lang.Class.isRecord", "*".
	AllowMissing []string
	// RemoveLambdas turns lambdas into classes even if the target has them. Without a target, below Java 8 and in dex they always become classes.
	RemoveLambdas bool
	// CacheStateless makes each lambda site that captures nothing give one shared instance.
	CacheStateless bool
	// SharedRuntime leaves the support classes out of the output, and makes modules that need any require
	// the module desugar.runtime. [WriteRuntime] writes the jar that the program then needs.
	SharedRuntime bool
	// Proxies lists proxy classes to generate. Calls of Proxy.newProxyInstance in the inputs use them where they fit.
	Proxies []Proxy
	// Jobs is the number of workers; 0 means one for each processor.
	Jobs int
	// Detailed makes the report list each site, and each finding that was allowed.
	Detailed bool
	// Progress, if set, is told how many bytes of the inputs are done. Calls do not overlap.
	Progress func(done, total int64)
}

// ParseTarget reads a Java release as people write it: "7" or "1.7".
func ParseTarget(text string) (int, error) {
	release, err := strconv.Atoi(strings.TrimPrefix(strings.TrimSpace(text), "1."))
	if err != nil || !isTarget(release) {
		return 0, badTarget(text)
	}
	return release, nil
}

func isTarget(release int) bool { return release >= OldestTarget && release <= NewestTarget }

func badTarget(text string) error {
	return &UsageError{fmt.Sprintf("the target must be a Java release from %d to %d, not %q", OldestTarget, NewestTarget, text)}
}

// run checks the options, and carries out a call of the driver with them.
func (o *Options) run(call func(driver.Options) (*diag.Collector, error)) (*Report, error) {
	found := &diag.Collector{}
	options, err := o.forDriver()
	if err == nil {
		found, err = call(options)
	}
	report, err := finish(found, err)
	report.Target = o.Target
	return report, err
}

func (o *Options) forDriver() (driver.Options, error) {
	d := driver.Options{
		Program: program.Options{Target: o.Target, Classpath: input.ExpandClasspath(o.Classpath), Lib: input.ExpandClasspath(o.Lib)},
		Policy:  diag.Policy{AllowMissing: o.AllowMissing, Detailed: o.Detailed},
		Passes:  passes.All, RemoveLambdas: o.RemoveLambdas, CacheStateless: o.CacheStateless, SharedRuntime: o.SharedRuntime,
		Jobs: o.Jobs, Progress: o.Progress,
	}
	for _, proxy := range o.Proxies {
		d.Proxies = append(d.Proxies, driver.Proxy(proxy))
	}
	switch {
	case o.Target != 0 && !isTarget(o.Target):
		return d, badTarget(strconv.Itoa(o.Target))
	case o.Jobs < 0:
		return d, diag.Usagef("the number of jobs cannot be %d", o.Jobs)
	case len(d.Program.Lib) == 0 && len(o.Lib) > 0:
		return d, diag.Usagef("the platform library %q names no file", o.Lib[0])
	}
	for _, lib := range d.Program.Lib {
		if _, err := os.Stat(lib); err != nil {
			return d, fmt.Errorf("cannot read the platform library %s: %w", lib, errors.Unwrap(err))
		}
	}
	return d, d.Policy.Validate()
}

// A UsageError reports arguments that make no sense, whatever the inputs hold.
type UsageError struct{ Reason string }

func (e *UsageError) Error() string { return e.Reason }
