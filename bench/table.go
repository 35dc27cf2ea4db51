package main

import "fmt"

const columns = "%-52s %10s %10s %10s %12s %5s\n"

func printHeading(title, ratio string) {
	fmt.Printf("\n"+columns, title, "wall", ratio, "peak RSS", "output bytes", "runs")
}

func printRow(label string, row, base *series) {
	label = "  " + label
	if row.err != nil {
		fmt.Printf("%-52s failed: %.200s\n", label, row.err)
		return
	}
	wall, ratio := median(row.walls), "-"
	if base != nil && base.err == nil {
		ratio = fmt.Sprintf("%.2f", float64(wall)/float64(median(base.walls)))
	}
	size := "-"
	if row.size > 0 {
		size = fmt.Sprint(row.size)
	}
	fmt.Printf(columns, label, fmt.Sprintf("%.4f s", wall.Seconds()), ratio,
		bytesText(median(row.peaks)), size, fmt.Sprint(len(row.walls)))
}

func bytesText(n int64) string {
	if n < 1e5 {
		return fmt.Sprintf("%.1f kB", float64(n)/1e3)
	}
	return fmt.Sprintf("%.1f MB", float64(n)/1e6)
}
