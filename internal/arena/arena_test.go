package arena_test

import (
	"bytes"
	"testing"

	"example.com/desugar/internal/arena"
)

func TestResetHandsOutTheSameMemoryZeroed(t *testing.T) {
	var a arena.Arena
	first := a.Bytes(4)
	copy(first, "used")
	a.Reset()
	if second := a.Bytes(4); &second[0] != &first[0] || string(second) != "\x00\x00\x00\x00" {
		t.Errorf("got %q at %p, want zeros at %p", second, second, first)
	}
}

func TestPoisonCoversEveryBlockAndStays(t *testing.T) {
	arena.SetPoisoning(true)
	defer arena.SetPoisoning(false)
	var a arena.Arena
	small, large := a.Bytes(4), a.Bytes(400)
	a.Reset()
	copy(a.Bytes(400), "a later class")
	for _, stale := range [][]byte{small, large} {
		if bytes.Count(stale, []byte{arena.Poison}) != len(stale) {
			t.Errorf("got %q, want only poison", stale)
		}
	}
}
