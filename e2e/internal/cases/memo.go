package cases

import (
	"sync"
	"testing"
)

// A Memo shares values between parallel tests. The first test to want one makes it.
type Memo[K comparable, V any] struct{ entries sync.Map }

type memoEntry[V any] struct {
	once  sync.Once
	maker string
	value *V
}

// Get returns the value for a key, and calls create if there is none yet.
// If create ends its test, every later test that wants the value fails.
func (m *Memo[K, V]) Get(t testing.TB, key K, create func() V) V {
	stored, _ := m.entries.LoadOrStore(key, new(memoEntry[V]))
	entry := stored.(*memoEntry[V])
	entry.once.Do(func() {
		entry.maker = t.Name()
		value := create()
		entry.value = &value
	})
	if entry.value == nil {
		t.Fatalf("needs what %s failed to make", entry.maker)
	}
	return *entry.value
}
