package arena

// A Slab cuts zeroed slices of one type from a block. A nil *Slab allocates each on the heap.
type Slab[T any] struct {
	block []T
	used  int
	// outgrown are the earlier blocks that are still in use, and so must be poisoned too.
	outgrown [][]T
}

// Take returns n zero values.
func (s *Slab[T]) Take(n int) []T {
	if s == nil {
		return make([]T, n)
	}
	if n > len(s.block)-s.used {
		s.grow(n)
	}
	s.used += n
	return s.block[s.used-n : s.used : s.used]
}

func (s *Slab[T]) grow(n int) {
	if poisoning.Load() {
		s.outgrown = append(s.outgrown, s.block)
	}
	s.block, s.used = make([]T, max(2*len(s.block), 2*n)), 0
}

// TakeOne returns one zero value.
func (s *Slab[T]) TakeOne() *T { return &s.Take(1)[0] }

// Reset makes the memory free again. Structures are poisoned by zeroing them.
func (s *Slab[T]) Reset() {
	var zero T
	s.reset(zero)
}

func (s *Slab[T]) reset(poison T) {
	const largest = 1 << 20 // One huge class must not pin its memory.
	switch {
	case poisoning.Load():
		for _, block := range append(s.outgrown, s.block) {
			for i := range block {
				block[i] = poison
			}
		}
		*s = Slab[T]{}
	case len(s.block) > largest:
		*s = Slab[T]{}
	default:
		clear(s.block[:s.used])
		s.used, s.outgrown = 0, nil
	}
}
