package library

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/program"
)

type sharedKey struct {
	view *program.View
	plan backportPlan
}

// keyOf gives all versions of a multi-release jar the same copy of a class that has one name in the whole program.
func keyOf(v *program.View, plan backportPlan) sharedKey {
	if plan.scope() == PerProgram {
		v = v.Base()
	}
	return sharedKey{v, plan}
}

// A cycleSearch follows backport classes to those that they need, depth first, and finds
// the cycles among them by Tarjan's algorithm for strongly connected components.
//
// Each goroutine has a search of its own and takes no lock, so no cycle can cause a deadlock. Two goroutines
// may thus lower the same class. They get the same bytes, wherever each of them entered its cycle.
type cycleSearch struct {
	// open are the drafts that are being filled, or wait for an earlier one with which they form a cycle.
	open []*draft
	// earliest is the lowest index in open that the draft now being filled is known to need.
	earliest int
}

// sharedClass returns the backport class of a plan, or nil if the view's platform cannot run it.
// If it is in a cycle with the class that asks, it has a provisional name until that cycle is finished.
func (l *Library) sharedClass(v *program.View, plan backportPlan) (*SharedClass, error) {
	key := keyOf(v, plan)
	if l.search == nil {
		l = &Library{cache: l.cache, search: &cycleSearch{}}
	}
	s := l.search
	if i := slices.IndexFunc(s.open, func(d *draft) bool { return d.key == key }); i >= 0 {
		s.earliest = min(s.earliest, i)
		return s.open[i].shared, nil
	}
	if known, ok := l.sharedClasses.Load(key); ok && !s.isEnteredAgain(known.(*SharedClass)) {
		return known.(*SharedClass), nil
	}

	d := &draft{key: key, shared: &SharedClass{Name: provisionalName(plan), Scope: plan.scope()}}
	index, earliestOfCaller := len(s.open), s.earliest
	s.open, s.earliest = append(s.open, d), index
	runs, err := l.fill(d)
	if runs && s.earliest < index {
		s.earliest = min(s.earliest, earliestOfCaller)
		return d.shared, nil
	}
	cycle := slices.Clone(s.open[index:])
	s.open, s.earliest = s.open[:index], earliestOfCaller
	if !runs {
		// The rest of the cycle was filled on the assumption that this class can run, so it is forgotten.
		if err == nil {
			l.sharedClasses.Store(key, (*SharedClass)(nil))
		}
		return nil, err
	}
	if err := finish(cycle); err != nil {
		return nil, err
	}
	keys := make([]sharedKey, len(cycle))
	for i, member := range cycle {
		keys[i], member.shared.cycle = member.key, keys
	}
	for _, member := range cycle {
		l.sharedClasses.LoadOrStore(member.key, member.shared)
	}
	known, _ := l.sharedClasses.Load(key)
	return known.(*SharedClass), nil
}

// isEnteredAgain reports whether another goroutine has finished a class whose cycle this search is still in.
// Its final name must not get into this search's drafts, since their hashes would then depend on timing.
func (s *cycleSearch) isEnteredAgain(finished *SharedClass) bool {
	return finished != nil && slices.ContainsFunc(s.open, func(d *draft) bool { return slices.Contains(finished.cycle, d.key) })
}

// provisionalName depends only on the plan, since it is among the bytes that are hashed.
func provisionalName(plan backportPlan) string {
	if plan.scope() == PerProgram {
		return plan.topLevel
	}
	return fmt.Sprintf("%s$Provisional$%.8x", backport.Package, sha256.Sum256(fmt.Append(nil, plan.topLevel, plan.overridable, plan.body)))
}
