package emit

import "example.com/desugar/classfile"

// HandlersAfter returns the handlers that would have got an exception if the one at an index had not been there.
// They must cover any code at the start of that handler which throws the exception again.
func HandlersAfter(handlers []classfile.Handler, index int) (later []classfile.Handler) {
	h := handlers[index]
	for _, other := range handlers[index+1:] {
		if other.Target != h.Target && other.Start <= h.Start && h.Start < other.End {
			later = append(later, other)
		}
	}
	return later
}
