package driver

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/abi"
	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/desugar/internal/program"
	"example.com/desugar/desugar/internal/proxyclass"
)

// A Proxy describes a proxy class. Package desugar documents the fields.
type Proxy struct {
	Interfaces   []string
	Extends      string
	Name         string
	CallDefaults bool
}

// WriteProxy writes a proxy class to a directory, an archive or a class file.
func WriteProxy(ctx context.Context, options Options, proxy Proxy, output string) (*diag.Collector, error) {
	options.Program.NeedsDefaults = true
	return execute(ctx, options, func(r *run) error {
		switch {
		case len(proxy.Interfaces) == 0 && proxy.Extends == "":
			return diag.Usagef("a proxy needs an interface, or a class to extend")
		case output == "":
			return diag.Usagef("there is no output")
		}
		j := &job{form: input.Tree, destination: input.RealPath(output)}
		if info, err := os.Stat(output); (err != nil || !info.IsDir()) && !os.IsPathSeparator(output[len(output)-1]) {
			j.asArchive = input.IsArchiveName(output)
			if input.IsClassName(output) {
				j.directToClassFile()
			}
		}
		r.begin()
		v := r.lowering.program.Base()
		planned, err := planProxy(v, proxy, false)
		var data []byte
		if err == nil {
			data, err = buildProxy(planned)
		}
		if err != nil {
			return cmp.Or(refuseProxy(r.report, v, proxy, err), context.Cause(r.ctx))
		}
		r.report.AddProxy(classfile.BinaryName(planned.Name))
		j.container = input.InMemory("proxy", map[string][]byte{classfile.DecodeText(planned.Name) + ".class": data})
		return r.runJobs([]*job{j})
	})
}

// planProxy finds the classes that a proxy names, and gives it a name and a version.
func planProxy(v *program.View, proxy Proxy, substitute bool) (proxyclass.Proxy, error) {
	p := proxyclass.Proxy{CallDefaults: proxy.CallDefaults, Substitute: substitute, Classes: v.ProxyClasses()}
	for _, name := range proxy.Interfaces {
		p.Interfaces = append(p.Interfaces, findByJavaName(v, name))
	}
	supertypes := p.Interfaces
	if proxy.Extends != "" {
		p.Super = findByJavaName(v, proxy.Extends)
		supertypes = append([]string{p.Super}, supertypes...)
	}
	if slices.Contains(supertypes, "") {
		return p, diag.Usagef("the name of a class is empty")
	}
	// The class gets the oldest version in which it can call its supertypes' defaults, so it runs wherever they do.
	p.Major = classfile.MajorOf(abi.OldestRelease)
	var own, simpleNames []string
	for _, name := range supertypes {
		c := v.Lookup(name)
		if !c.Platform {
			own = append(own, name)
		}
		for _, super := range append(c.AllInterfaces(), c) {
			compiledFor := classfile.ReleaseOf(super.Major)
			if super.Platform && (super == c || len(super.Defaults) > 0 && (proxy.CallDefaults || substitute)) {
				compiledFor = cmp.Or(v.Target(), platform.Newest)
			}
			p.Major = max(p.Major, classfile.MajorOf(max(min(compiledFor, abi.DefaultMethodsRelease), abi.OldestRelease)))
		}
		_, simple := classfile.SplitName(name)
		simpleNames = append(simpleNames, simple)
	}
	pkg := abi.ProxyPackage
	if home := cmp.Or(append([]string{p.Home()}, own...)...); home != "" {
		pkg, _ = classfile.SplitName(home)
	}
	p.Name = pkg + strings.Join(simpleNames[:min(len(simpleNames), 3)], "$") + abi.ProxySuffix
	if proxy.Name != "" {
		p.Name = internalName(proxy.Name)
		if strings.ContainsAny(p.Name, ";[") || slices.Contains(strings.Split(p.Name, "/"), "") {
			return p, diag.Usagef("%q is not a valid name for a class", proxy.Name)
		}
		if !v.Lookup(p.Name).Missing && !abi.IsProxyClass(v.Declaration(p.Name)) {
			return p, program.NameTaken(p.Name)
		}
		if platform.OwnsPackageOf(p.Name) { // From Java 9 on, a loader looks for such a class only in the JDK's module.
			return p, &proxyclass.RefusalError{Reason: "only the JDK can define " + classfile.BinaryName(p.Name)}
		}
	}
	return p, nil
}

func internalName(javaName string) string {
	return classfile.EncodeText(strings.ReplaceAll(strings.TrimSuffix(strings.TrimSpace(javaName), ".class"), ".", "/"))
}

// findByJavaName returns the internal name of a class. If there is no such class, it tries the last dots as those before nested classes.
func findByJavaName(v *program.View, javaName string) string {
	name := internalName(javaName)
	for nested := name; ; {
		if replaced := v.Types().Replace(nested); !v.Lookup(replaced).Missing {
			return replaced
		}
		cut := strings.LastIndexByte(nested, '/')
		if cut < 0 {
			return name
		}
		nested = nested[:cut] + "$" + nested[cut+1:]
	}
}

func buildProxy(p proxyclass.Proxy) ([]byte, error) {
	c, err := p.Build()
	if err != nil {
		return nil, err
	}
	c.Attributes.Set(abi.ProxyMarker, nil)
	return c.Bytes()
}

// refuseProxy reports why a proxy cannot be made. It returns any error that is not the input's fault.
func refuseProxy(report *diag.Collector, v *program.View, proxy Proxy, err error) error {
	if diag.Is[*diag.UsageError](err) {
		return err
	}
	why := diag.CauseOf(err)
	if refused, ok := errors.AsType[*proxyclass.RefusalError](err); ok {
		why = diag.Cause{Code: diag.BadProxy, Message: refused.Reason}
		if refused.Missing != "" {
			why.Symbol, why.Remedy = classfile.BinaryName(refused.Missing), "check the name, and put the jar that defines it on --classpath"
			if f := v.MissingClass(refused.Missing); f != nil {
				why.Message, _ = f.Describe()
				why.Remedy = v.LibraryRemedy(refused.Missing) + "check the name and the target"
			}
		}
	}
	report.Add(why, diag.Location{File: "the proxy of " + strings.Trim(proxy.Extends+","+strings.Join(proxy.Interfaces, ","), ",")})
	return nil
}
