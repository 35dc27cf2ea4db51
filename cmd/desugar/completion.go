package main

import (
	"archive/zip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/desugar/desugar"
)

// isCompletion reports whether a shell is asking what may come next.
func isCompletion(args []string) bool {
	return len(args) > 1 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd)
}

// complete answers a shell's request for completions. It is separate from ordinary runs so that they pay nothing
// for it. It reads no @FILE, whose name may be half typed.
func complete(args []string) int {
	for i, arg := range args[:len(args)-1] {
		args[i] = longForm(arg)
	}
	root := newRootCommand()
	addCompletions(root)
	root.SetArgs(args)
	root.SetErr(io.Discard) // PowerShell can let cobra's debugging line through
	if root.Execute() != nil {
		return exitFailed
	}
	return exitDone
}

func addCompletions(root *cobra.Command) {
	archives := []string{"jar", "zip", "war", "aar", "ear"}
	inputs := append([]string{"class"}, archives...)
	files := func(extensions ...string) cobra.CompletionFunc {
		return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
	}
	flags := map[string]cobra.CompletionFunc{
		"target":        numbers(desugar.OldestTarget, desugar.NewestTarget),
		"jobs":          numbers(1, runtime.NumCPU()),
		"thread-count":  numbers(1, runtime.NumCPU()),
		"min-api":       cobra.NoFileCompletions,
		"output":        files(inputs...),
		"classpath":     files(archives...),
		"lib":           files(archives...),
		"report":        files("json"),
		"allow-missing": cobra.NoFileCompletions,
		"proxy":         cobra.NoFileCompletions,
		"interface":     cobra.NoFileCompletions,
		"extends":       cobra.NoFileCompletions,
		"name":          cobra.NoFileCompletions,
	}
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		for name, completion := range flags {
			_ = cmd.RegisterFlagCompletionFunc(name, completion) // not every command has every flag
		}
		switch cmd.Name() {
		case "inspect":
			cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
				switch len(args) {
				case 0:
					return inputs, cobra.ShellCompDirectiveFilterFileExt
				case 1:
					return classNames(args[0], typed), cobra.ShellCompDirectiveNoFileComp
				}
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
		case "retrolambda":
			cmd.ValidArgsFunction = completeProperty
		default:
			cmd.ValidArgsFunction = files(inputs...)
		}
	}
	root.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		begins := func(cmd *cobra.Command) bool { return !cmd.Hidden && strings.HasPrefix(cmd.Name(), typed) }
		if len(args) > 0 || root.Flags().NFlag() > 0 || !slices.ContainsFunc(root.Commands(), begins) {
			return inputs, cobra.ShellCompDirectiveFilterFileExt
		}
		// Cobra adds the names of commands to the answer. A shell that was told to filter files would take them for
		// extensions, so the files are listed here.
		return filesHere(typed, inputs), cobra.ShellCompDirectiveNoFileComp
	}
}

func numbers(first, last int) cobra.CompletionFunc {
	var all []string
	for n := first; n <= last; n++ {
		all = append(all, strconv.Itoa(n))
	}
	return cobra.FixedCompletions(all, cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveKeepOrder)
}

// filesHere lists the directories, and the files with one of the extensions, whose names begin with typed.
func filesHere(typed string, extensions []string) (names []string) {
	files, _ := os.ReadDir(".")
	for _, file := range files {
		name := file.Name()
		if !strings.HasPrefix(name, typed) || name[0] == '.' {
			continue
		}
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			names = append(names, name+string(filepath.Separator))
		} else if slices.Contains(extensions, strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))) {
			names = append(names, name)
		}
	}
	return names
}

// classNames lists the classes of a directory or archive that begin with typed. It goes by their paths, to be quick.
func classNames(input, typed string) (names []string) {
	files := os.DirFS(input)
	if archive, err := zip.OpenReader(input); err == nil {
		defer archive.Close()
		files = archive
	}
	_ = fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, _ error) error {
		stem, isClass := strings.CutSuffix(path, ".class")
		if name := strings.ReplaceAll(stem, "/", "."); isClass && strings.HasPrefix(name, typed) && desugar.Printable(name) == name {
			names = append(names, name)
		}
		return nil
	})
	return names
}

func completeProperty(_ *cobra.Command, _ []string, typed string) (definitions []string, _ cobra.ShellCompDirective) {
	for _, key := range retrolambdaProperties {
		if definition := "-D" + propertyPrefix + key + "="; strings.HasPrefix(definition, typed) && definition != typed {
			definitions = append(definitions, definition)
		}
	}
	if definitions == nil {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return definitions, cobra.ShellCompDirectiveNoSpace | cobra.ShellCompDirectiveNoFileComp
}
