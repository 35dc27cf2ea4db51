package desugar

import (
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
)

// The Java releases that can be a target.
const (
	OldestTarget = platform.Oldest
	NewestTarget = platform.Newest
)

// Options say what a run does. The zero value removes lambdas and changes nothing else.
type Options struct {
	// Target is the Java release that the result must run on, or 0 for wherever
	// the input ran. With a target, success means that the result links there.
	Target int
	// Classpath lists dependencies, which are read and not written. An element
	// may be a list, with the system's separator, and may end in "/*".
	Classpath []string
	// Lib lists the platform's classes, such as android.jar, in place of the built-in JDK index.
	Lib []string
	// AllowMissing lists globs of classes and members that the user knows to be
	// optional: "org.slf4j.*", "java.lang.Class.isRecord", "*".
	AllowMissing []string
	// CacheStateless makes each lambda site that captures nothing give one shared instance.
	CacheStateless bool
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
	return usageError("the target must be a Java release from %d to %d, not %q", OldestTarget, NewestTarget, text)
}

func (o *Options) validate() error {
	if o.Target != 0 && !isTarget(o.Target) {
		return badTarget(strconv.Itoa(o.Target))
	}
	if o.Jobs < 0 {
		return usageError("the number of jobs cannot be %d", o.Jobs)
	}
	for _, glob := range o.AllowMissing {
		if _, err := path.Match(normalGlob(glob), ""); err != nil {
			return usageError("%q is not a valid glob", glob)
		}
	}
	libs := input.ExpandClasspath(o.Lib)
	if len(libs) == 0 && len(o.Lib) > 0 {
		return usageError("the platform library %q names no file", o.Lib[0])
	}
	for _, lib := range libs {
		if _, err := os.Stat(lib); err != nil {
			return fmt.Errorf("cannot read the platform library %s: %w", lib, errors.Unwrap(err))
		}
	}
	return nil
}

// isDependency reports whether a real path is on the class path, or of the platform.
func (o *Options) isDependency(resolved string) bool {
	return slices.ContainsFunc(input.ExpandClasspath(slices.Concat(o.Classpath, o.Lib)), func(path string) bool { return realPath(path) == resolved })
}

// normalGlob lets a glob have slashes for dots, as the JVM's own messages do.
func normalGlob(glob string) string { return strings.ReplaceAll(strings.TrimSpace(glob), "/", ".") }

// allows reports whether AllowMissing covers one of the Java names.
func (o *Options) allows(names ...string) bool {
	for _, glob := range o.AllowMissing {
		for _, name := range names {
			for _, spelling := range [...]string{name, strings.ReplaceAll(name, "$", ".")} {
				if matches, _ := path.Match(normalGlob(glob), spelling); matches {
					return true
				}
			}
		}
	}
	return false
}

// A UsageError reports arguments that make no sense, whatever the inputs hold.
type UsageError struct{ Reason string }

func (e *UsageError) Error() string { return e.Reason }

func usageError(format string, args ...any) error {
	return &UsageError{Reason: fmt.Sprintf(format, args...)}
}
