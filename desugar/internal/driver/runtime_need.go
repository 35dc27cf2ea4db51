package driver

import (
	"context"
	"slices"
	"strings"
	"sync"

	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/input"
)

// A runtimeNeed finds out whether several modules of a run need support classes. On a module
// path no two can have the same package, so those must then get them from a module of their own.
type runtimeNeed struct {
	// isDecided is closed once a second module needs them, or none is left that could.
	isDecided chan struct{}

	mu        sync.Mutex
	undecided map[*input.Container]bool
	users     map[*input.Container]bool
	// files are the support classes that the run adds to any container.
	files []file
	// isUnknown says that a module requires the runtime from an earlier run, and does not show which classes it needs.
	isUnknown bool
}

func newRuntimeNeed(containers []*input.Container) *runtimeNeed {
	n := &runtimeNeed{isDecided: make(chan struct{}), undecided: map[*input.Container]bool{}, users: map[*input.Container]bool{}}
	for _, c := range containers {
		if !c.Loose && len(c.Variants(input.ModuleInfo)) > 0 {
			n.undecided[c] = true
		}
	}
	return n
}

// isSupportPath reports whether a path, from the top of all packages, is that of a support class or of a class that serves one.
func isSupportPath(path string) bool {
	return strings.HasPrefix(path, abi.RuntimePackage) && !strings.HasPrefix(path, abi.ProxyPackage) && input.IsClassName(path)
}

// settle takes note of a finished container, with the support classes that it gets and whether its module requires the runtime.
// It reports whether it is one of several modules that need them. The first such module waits for that answer.
func (n *runtimeNeed) settle(ctx context.Context, c *input.Container, added []file, requiresRuntime bool) bool {
	hasCopies := len(added) > 0 || slices.ContainsFunc(c.Entries, func(e *input.Entry) bool { return isSupportPath(e.Path) })
	n.mu.Lock()
	for _, f := range added {
		n.files = append(n.files, file{path: f.path[strings.LastIndex(f.path, abi.RuntimePackage):], data: f.data})
	}
	isUser := n.undecided[c] && (hasCopies || requiresRuntime)
	if isUser {
		n.users[c], n.isUnknown = true, n.isUnknown || !hasCopies
	}
	n.mu.Unlock()
	if n.leave(c); !isUser {
		return false
	}
	select {
	case <-n.isDecided:
	case <-ctx.Done():
	}
	return n.isSharedByModules()
}

// leave says that a container has been settled, or never will be.
func (n *runtimeNeed) leave(c *input.Container) {
	n.mu.Lock()
	defer n.mu.Unlock()
	delete(n.undecided, c)
	select {
	case <-n.isDecided:
	default:
		if len(n.undecided) == 0 || len(n.users) > 1 {
			close(n.isDecided)
		}
	}
}

func (n *runtimeNeed) isSharedByModules() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return len(n.users) > 1
}
