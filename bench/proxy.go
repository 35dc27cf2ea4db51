package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/desugar/internal/jvmtest/toolchain"
)

//go:embed testdata/FirstCall.java
var firstCallSource string

// benchProxies times the first call of a proxy in a fresh JVM with its default options. The JVM times itself.
func benchProxies(scratch string) error {
	buddy, err := toolchain.Jar("byte-buddy")
	if err != nil {
		return err
	}
	plain, direct, rewritten, err := proxyJars(scratch, buddy)
	if err != nil {
		return err
	}
	rows := []struct {
		label, classpath, way, classNamed string
		times                             []time.Duration
	}{
		{label: "java.lang.reflect.Proxy", classpath: plain, way: "factory", classNamed: ".$Proxy"},
		{label: "Byte Buddy", classpath: classpath([]string{plain, buddy}), way: "buddy", classNamed: "ByteBuddy"},
		{label: "desugar proxy", classpath: direct, way: "direct", classNamed: "Generated"},
		{label: "desugar --proxy", classpath: rewritten, way: "factory", classNamed: "$$Proxy"},
	}
	for range *maxRuns {
		for i, row := range rows {
			took, err := reportedTime(row.classpath, "FirstCall", row.way, row.classNamed)
			if err != nil {
				return fmt.Errorf("%s: %w", row.label, err)
			}
			rows[i].times = append(rows[i].times, took)
		}
	}
	const columns = "%-46s %10s %12s %18s %5s\n"
	fmt.Printf("\n"+columns, "first proxy call in a fresh JVM 25", "time", "JDK ÷ this", "Byte Buddy ÷ this", "runs")
	for _, row := range rows {
		took := median(row.times).Seconds()
		against := func(i int) string { return fmt.Sprintf("%.1f", median(rows[i].times).Seconds()/took) }
		fmt.Printf(columns, "  "+row.label, fmt.Sprintf("%.2f ms", 1000*took), against(0), against(1), fmt.Sprint(len(row.times)))
	}
	return nil
}

// proxyJars returns the program as compiled, with a generated class, and rewritten.
func proxyJars(scratch, buddy string) (plain, direct, rewritten string, err error) {
	if plain, err = compile(8, scratch, "FirstCall", firstCallSource, "-cp", buddy); err != nil {
		return "", "", "", err
	}
	classes := filepath.Join(scratch, "FirstCall")
	direct, rewritten = classes+"-direct.jar", classes+"-rewritten.jar"
	errPlaceholder := os.Remove(filepath.Join(classes, "Generated.class"))
	_, errDirect := execute(*desugarPath, "proxy", "--interface", "FirstCall.Api", "--name", "Generated", "--classpath", classes, "-o", classes)
	_, errRewrite := execute(*desugarPath, plain, "--proxy", "FirstCall.Api", "-o", rewritten)
	return plain, direct, rewritten, cmp.Or(errPlaceholder, errDirect, errRewrite, pack(classes, direct))
}
