package hierarchy

// Fact returns what compute gave for a key, so that a question about a supertype is not answered again for each class
// below it. compute may ask for other facts, and may run twice. All callers still get the same value.
//
// A key must have a type that is the caller's own. It then cannot clash with the names of the classes, beside which it is kept.
func Fact[K comparable, V any](h *Hierarchy, key K, compute func() V) V {
	known, ok := h.classes.Load(key)
	if !ok {
		known, _ = h.classes.LoadOrStore(key, compute())
	}
	return known.(V)
}
