package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestReportShowsFailuresAndSkipsOnly(t *testing.T) {
	const events = `
{"Action":"output","Package":"m/p","Test":"TestGood","Output":"    a_test.go:1: chatter\n"}
{"Action":"pass","Package":"m/p","Test":"TestGood"}
{"Action":"output","Package":"m/p","Test":"TestBad","Output":"=== RUN   TestBad\n"}
{"Action":"output","Package":"m/p","Test":"TestBad","Output":"    a_test.go:2: wrong\n"}
{"Action":"fail","Package":"m/p","Test":"TestBad"}
{"Action":"output","Package":"m/p","Test":"TestJava","Output":"    a_test.go:3: no JDK\n"}
{"Action":"output","Package":"m/p","Test":"TestJava","Output":"--- SKIP: TestJava (0.00s)\n"}
{"Action":"skip","Package":"m/p","Test":"TestJava"}
{"Action":"output","Package":"m/p","Test":"TestHang","Output":"panic: test timed out\n"}
{"Action":"output","Package":"m/p","Output":"FAIL m/p\n"}
{"Action":"fail","Package":"m/p"}
{"Action":"output","Package":"m/empty","Output":"? m/empty [no test files]\n"}
{"Action":"skip","Package":"m/empty"}
`
	const want = `    a_test.go:2: wrong
FAIL m/p
--- UNFINISHED: TestHang
panic: test timed out
SKIPPED: no JDK
    p.TestJava
1 passed, 1 failed, 1 skipped
`
	var got strings.Builder
	skipped, err := report(&got, strings.NewReader(events))
	if skipped != 1 || err != nil {
		t.Errorf("report returned %d, %v; want 1 skip", skipped, err)
	}
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
