package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar"
)

const propertyPrefix = "retrolambda."

// retrolambdaProperties are all that Retrolambda has. Two need no translation: default
// methods are lowered whenever the target lacks them, and javac's faulty type annotations are always tolerated.
var retrolambdaProperties = []string{
	"bytecodeVersion", "defaultMethods", "inputDir", "outputDir", "classpath", "classpathFile",
	"includedFiles", "includedFilesFile", "javacHacks", "quiet",
}

func newRetrolambdaCommand() *cobra.Command {
	var (
		flags       runFlags
		definitions []string
	)
	cmd := &cobra.Command{
		Use:   "retrolambda -Dretrolambda.KEY=VALUE...",
		Short: "Rewrite a directory, with Retrolambda's options",
		Long: "Rewrite a directory, with Retrolambda's options. Put this command in the place of java.\n\nKeys: " +
			strings.Join(retrolambdaProperties, ", ") + ".",
		Example:            "  desugar retrolambda -Dretrolambda.inputDir=classes -Dretrolambda.classpath=classes:libs/a.jar",
		DisableFlagParsing: true, // the JVM's options go first
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := cmd.Flags().Parse(withoutJVMOptions(args)); err != nil {
				return usageError("%v", err)
			}
			if help, _ := cmd.Flags().GetBool("help"); help {
				return cmd.Help()
			}
			if extra := cmd.Flags().Args(); len(extra) > 0 {
				return usageError("unexpected argument %q; usage: %s", extra[0], cmd.UseLine())
			}
			p, err := parseProperties(definitions)
			if err != nil {
				return err
			}
			return p.run(cmd, &flags)
		},
	}
	cmd.Flags().StringArrayVarP(&definitions, "define", "D", nil, "set a property, as `retrolambda.KEY=VALUE`")
	flags.addTo(cmd, "target", "cache-stateless")
	return cmd
}

// jvmOptions are the prefixes of those options of java that take up a single argument.
var jvmOptions = []string{
	"-javaagent:", "-agentlib:", "-agentpath:", "-X", "-ea", "-da", "-esa", "-dsa", "-enable", "-disable", "-verbose", "-showversion",
	"-server", "-client", "-d32", "-d64", "-noverify", "--add-", "--illegal-access=", "net.orfjackal.retrolambda.Main",
}

var jvmOptionsWithValue = []string{"-jar", "--add-opens", "--add-exports", "--add-modules", "--add-reads"}

// withoutJVMOptions drops what only told java how to start Retrolambda.
func withoutJVMOptions(args []string) (kept []string) {
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case slices.Contains(jvmOptionsWithValue, arg):
			i++
		case !slices.ContainsFunc(jvmOptions, func(start string) bool { return strings.HasPrefix(arg, start) }):
			kept = append(kept, arg)
		}
	}
	return kept
}

// properties holds values by key, without the prefix.
type properties map[string]string

func parseProperties(definitions []string) (properties, error) {
	p := properties{}
	for _, definition := range definitions {
		name, value, _ := strings.Cut(definition, "=")
		key, isOurs := strings.CutPrefix(name, propertyPrefix)
		switch known := slices.Contains(retrolambdaProperties, key); {
		case isOurs && !known:
			return nil, usageError("Retrolambda has no property %s; it has %s", name, strings.Join(retrolambdaProperties, ", "))
		case isOurs:
			p[key] = value
		case known:
			return nil, usageError("the property %s must be written %s", name, propertyPrefix+name)
		}
	}
	if p["inputDir"] == "" {
		return nil, usageError("the property %sinputDir is required", propertyPrefix)
	}
	return p, nil
}

// list returns a property that is a list of paths, or else the lines of the file that keyFile names.
func (p properties) list(key string) (paths []string, given bool, err error) {
	if value, given := p[key]; given {
		return slices.DeleteFunc(filepath.SplitList(value), func(path string) bool { return path == "" }), true, nil
	}
	if file, given := p[key+"File"]; given {
		paths, err = readLines(file, propertyPrefix+key+"File")
		return paths, true, err
	}
	return nil, false, nil
}

func (p properties) target() (int, error) {
	text, given := p["bytecodeVersion"]
	if !given {
		return 7, nil
	}
	oldest, newest := int(classfile.MajorOf(desugar.OldestTarget)), int(classfile.MajorOf(desugar.NewestTarget))
	major, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || major < oldest || major > newest {
		return 0, usageError("%sbytecodeVersion must be a class file version from %d (Java %d) to %d, not %q",
			propertyPrefix, oldest, desugar.OldestTarget, newest, text)
	}
	return classfile.ReleaseOf(uint16(major)), nil
}

func (p properties) run(cmd *cobra.Command, flags *runFlags) error {
	target, targetErr := p.target()
	classpath, _, classpathErr := p.list("classpath")
	included, isSelection, includedErr := p.list("includedFiles")
	if err := errors.Join(targetErr, classpathErr, includedErr); err != nil {
		return err
	}
	flags.options.Target, flags.options.RemoveLambdas, flags.options.CacheStateless = target, true, true
	flags.options.Classpath = append(classpath, flags.options.Classpath...)
	flags.quiet = flags.quiet || strings.EqualFold(strings.TrimSpace(p["quiet"]), "true")

	in, out := p["inputDir"], p["outputDir"]
	if out == "" {
		out = in
	}
	inInfo, err := os.Stat(in)
	switch {
	case errors.Is(err, fs.ErrNotExist): // builds call it for a module that has no classes
		if !flags.quiet {
			cmd.PrintErrln("desugar: nothing to do; there is no directory " + desugar.Printable(in))
		}
		return nil
	case err != nil:
		return err
	case !inInfo.IsDir():
		return usageError("%sinputDir must be a directory, and %s is not; for an archive use: desugar INPUT -o OUT", propertyPrefix, in)
	}
	return flags.execute(cmd, []string{in}, true, func(ctx context.Context, options desugar.Options) (*desugar.Report, error) {
		if isSelection {
			return desugar.RewriteSelected(ctx, in, included, out, options)
		}
		if outInfo, err := os.Stat(out); err == nil && os.SameFile(inInfo, outInfo) {
			return desugar.RewriteInPlace(ctx, []string{in}, options)
		}
		return desugar.Rewrite(ctx, []string{in}, out+string(filepath.Separator), options)
	})
}
