// Package expect holds the assertions that several subjects of the end-to-end tests share.
package expect

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// NoError ends the test if err is not nil.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test if got and want differ, and shows the difference.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%.2000s", what, diff)
	}
}

// None fails the test if there are findings, and shows the first few.
func None(t testing.TB, what string, findings []string) {
	t.Helper()
	if len(findings) > 0 {
		slices.Sort(findings)
		t.Errorf("%d %s:\n%s", len(findings), what, strings.Join(findings[:min(len(findings), 30)], "\n"))
	}
}
