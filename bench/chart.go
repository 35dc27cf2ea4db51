package main

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
)

// A panel is the times of the tools on one input.
type panel struct {
	title string
	bars  []bar
}

// A bar is one tool's time. That of a tool that failed is zero.
type bar struct {
	tool    string
	seconds float64
}

func panelOf(title string, rows []*series) panel {
	p := panel{title: title}
	for _, row := range rows {
		b := bar{tool: row.tool.label}
		if row.err == nil {
			b.seconds = median(row.walls).Seconds()
		}
		p.bars = append(p.bars, b)
	}
	return p
}

// redraw writes the chart of a page beside it.
func redraw(page string) error {
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	panels, err := parseTable(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", page, err)
	}
	return writeChart(strings.TrimSuffix(page, ".md")+".svg", panels)
}

// parseTable reads the first table of a Markdown page: a row for each input, and a column of seconds for each tool.
func parseTable(page string) (panels []panel, err error) {
	var heading []string
	for line := range strings.Lines(page) {
		cells := strings.Split(strings.Trim(strings.ReplaceAll(line, "`", ""), "| \r\n"), "|")
		switch isRow := strings.HasPrefix(line, "|"); {
		case !isRow && heading != nil:
			return panels, nil
		case !isRow || strings.HasPrefix(line, "|-"):
		case heading == nil:
			heading = cells
		case len(cells) != len(heading):
			return nil, fmt.Errorf("the row %q does not fit its heading", line)
		default:
			p := panel{title: strings.TrimSpace(cells[0])}
			for i, cell := range cells[1:] {
				b := bar{tool: strings.TrimSpace(heading[i+1])}
				if strings.HasPrefix(b.tool, "--") {
					b.tool = "desugar " + b.tool
				}
				if figure, _, _ := strings.Cut(strings.TrimSpace(cell), " "); figure != "fails" {
					if b.seconds, err = strconv.ParseFloat(figure, 64); err != nil {
						return nil, err
					}
				}
				p.bars = append(p.bars, b)
			}
			panels = append(panels, p)
		}
	}
	return panels, nil
}

func writeChart(path string, panels []panel) error {
	if len(panels) == 0 {
		return errors.New("there are no times to draw")
	}
	return os.WriteFile(path, drawChart(panels), 0o666)
}

// drawChart gives each input a linear scale of its own. On a shared one small inputs
// would vanish, and on a logarithmic one the lengths of bars would mean nothing.
func drawChart(panels []panel) []byte {
	const (
		columns, margin, top           = 2, 20, 70
		panelWidth, labelWidth, widest = 420, 130, 210
		rowHeight, barHeight           = 22, 15
		title                          = "Wall time from jar to jar"
	)
	panelHeight := (len(panels[0].bars) + 2) * rowHeight
	width, height := 2*margin+columns*panelWidth, top+(len(panels)+columns-1)/columns*panelHeight
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img" font-family="sans-serif" font-size="13" fill="#1f2328">
<title>%s</title>
<rect width="100%%" height="100%%" fill="#fff"/>
`, width, height, title)
	text := func(x, y int, style, content string) {
		svg = fmt.Appendf(svg, "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", x, y, style, html.EscapeString(content))
	}
	const bold, faint = ` font-weight="bold"`, ` fill="#59636e"`
	text(margin, 30, bold+` font-size="17"`, title)
	text(margin, 50, faint, "Shorter is better. Each input has its own scale. The floor only inflates and deflates each class.")
	for i, p := range panels {
		x, y := margin+i%columns*panelWidth, top+i/columns*panelHeight+barHeight
		text(x, y, bold, p.title)
		slowest := slices.MaxFunc(p.bars, func(a, b bar) int { return cmp.Compare(a.seconds, b.seconds) }).seconds
		for _, b := range p.bars {
			y += rowHeight
			text(x+labelWidth-8, y, ` text-anchor="end"`, b.tool)
			if b.seconds == 0 {
				text(x+labelWidth, y, faint+` font-style="italic"`, "fails")
				continue
			}
			length := max(widest*b.seconds/slowest, 1)
			svg = fmt.Appendf(svg, "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>\n", x+labelWidth, y-12, length, barHeight, colorOf(b.tool))
			text(x+labelWidth+int(math.Ceil(length))+6, y, "", timeText(b.seconds))
		}
	}
	return append(svg, "</svg>\n"...)
}

func colorOf(tool string) string {
	switch {
	case strings.HasPrefix(tool, "desugar"):
		return "#0969da"
	case tool == tools["floor"].label:
		return "#8c959f"
	}
	return "#d4853b"
}

func timeText(seconds float64) string {
	if seconds < 0.9995 {
		return fmt.Sprintf("%.3g ms", 1000*seconds)
	}
	return fmt.Sprintf("%.3g s", seconds)
}
