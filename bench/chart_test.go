package main

import (
	"encoding/xml"
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestChartOfARunAndOfItsTableAgree(t *testing.T) {
	run := panelOf("a & b", []*series{
		{tool: tools["target7"], walls: []time.Duration{time.Second, 500 * time.Millisecond, time.Millisecond}},
		{tool: tools["retrolambda"], walls: []time.Duration{2 * time.Second}},
		{tool: tools["proguard"], err: errors.New("internal error")},
	})
	table, err := parseTable("text\n\n| input | `--target 7` | Retrolambda | ProGuard |\n|---|---|---|---|\n| a & b | 0.5 (1.2) | 2 | fails |\n\n| other |\n")
	if err != nil {
		t.Fatal(err)
	}
	svg := drawChart([]panel{run})
	if diff := cmp.Diff(string(svg), string(drawChart(table))); diff != "" {
		t.Errorf("-run +table:\n%s", diff)
	}
	var chart struct {
		Texts []string `xml:"text"`
		Rects []struct {
			Width string `xml:"width,attr"`
		} `xml:"rect"`
	}
	if err := xml.Unmarshal(svg, &chart); err != nil {
		t.Fatal(err)
	}
	got := slices.Concat(chart.Texts[2:], []string{chart.Rects[1].Width, chart.Rects[2].Width})
	want := []string{"a & b", "desugar --target 7", "500 ms", "Retrolambda", "2 s", "ProGuard", "fails", "52.5", "210.0"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("texts and lengths (-want +got):\n%s", diff)
	}
}

func TestThePageCanBeRedrawn(t *testing.T) {
	page, err := os.ReadFile("../docs/benchmarks.md")
	if err != nil {
		t.Fatal(err)
	}
	if panels, err := parseTable(string(page)); err != nil || len(panels) == 0 {
		t.Errorf("got %d inputs, error %v", len(panels), err)
	}
}
