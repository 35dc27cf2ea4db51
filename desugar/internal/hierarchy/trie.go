package hierarchy

// A trie is an immutable map. Since keys are hashes, it stays balanced by itself. The nil trie is empty.
type trie[V any] struct {
	key      Key
	value    V
	children [2]*trie[V]
}

func (t *trie[V]) get(key Key) (value V) {
	for bits := key; t != nil; t, bits = t.children[bits&1], bits>>1 {
		if t.key == key {
			return t.value
		}
	}
	return value
}

// with returns a trie that has the value, and shares all but one path with t.
func (t *trie[V]) with(key Key, value V) *trie[V] {
	var root *trie[V]
	for at, bits := &root, key; ; bits >>= 1 {
		if t == nil {
			*at = &trie[V]{key: key, value: value}
			return root
		}
		*at = new(*t)
		if t.key == key {
			(*at).value = value
			return root
		}
		at, t = &(*at).children[bits&1], t.children[bits&1]
	}
}
