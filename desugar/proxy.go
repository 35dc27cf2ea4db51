package desugar

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/desugar/internal/platform"
	"example.com/desugar/proxyclass"
)

// A Proxy describes a class whose methods go to a java.lang.reflect.InvocationHandler.
// Classes are named as in Java: "com.acme.Api", "java.util.Map.Entry".
type Proxy struct {
	Interfaces []string
	// Extends names a class to subclass. Without one, the class extends java.lang.reflect.Proxy.
	Extends string
	// Name is that of the class. By default it is that of its first supertype with "$$Proxy" after it.
	Name string
	// CallDefaults makes default methods run their bodies, and not go to the handler.
	CallDefaults bool
}

// WriteProxy writes a proxy class to a directory, an archive or a class file. Options.Classpath
// must have the classes that it names. Report.Proxies gives its name.
func WriteProxy(ctx context.Context, proxy Proxy, output string, options Options) (*Report, error) {
	return execute(ctx, options, func(r *run) error {
		switch {
		case len(proxy.Interfaces) == 0 && proxy.Extends == "":
			return usageError("a proxy needs an interface, or a class to extend")
		case output == "":
			return usageError("there is no output")
		}
		j := &job{form: input.Tree, destination: realPath(output)}
		if info, err := os.Stat(output); (err != nil || !info.IsDir()) && !os.IsPathSeparator(output[len(output)-1]) {
			j.asArchive = input.IsArchiveName(output)
			if input.IsClassName(output) {
				j.directToClassFile()
			}
		}
		if j.asArchive && r.isDependency(j.destination) {
			return usageError("the output %s is on the class path, and would be replaced", output)
		}
		r.writesProxies = true
		r.begin()
		planned, err := r.viewFor(0).planProxy(proxy, false)
		var data []byte
		if err == nil {
			data, err = buildProxy(planned)
		}
		if err != nil {
			return r.refuseProxy(proxy, err)
		}
		r.addProxy(planned.Name)
		j.container = input.InMemory("proxy", map[string][]byte{classfile.DecodeText(planned.Name) + ".class": data})
		return r.runJobs([]*job{j})
	})
}

const proxySuffix = "$$Proxy"

// proxyPackage holds the proxies that cannot lie beside their interfaces.
const proxyPackage = "desugar/runtime/proxies/"

// planProxy finds the classes that a proxy names, and gives it a name and a version.
func (v *view) planProxy(proxy Proxy, substitute bool) (proxyclass.Proxy, error) {
	p := proxyclass.Proxy{CallDefaults: proxy.CallDefaults, Substitute: substitute, Classes: &proxyClasses{view: v}}
	for _, name := range proxy.Interfaces {
		p.Interfaces = append(p.Interfaces, v.findByJavaName(name))
	}
	supertypes := p.Interfaces
	if proxy.Extends != "" {
		p.Super = v.findByJavaName(proxy.Extends)
		supertypes = append([]string{p.Super}, supertypes...)
	}
	if slices.Contains(supertypes, "") {
		return p, usageError("the name of a class is empty")
	}
	// The oldest version in which it can call its supertypes' defaults, so it runs wherever they do.
	p.Major = classfile.MajorOf(OldestTarget)
	var own, simpleNames []string
	for _, name := range supertypes {
		c := v.Lookup(name)
		if !c.Platform {
			own = append(own, name)
		}
		for _, super := range append(c.AllInterfaces(), c) {
			compiledFor := classfile.ReleaseOf(super.Major)
			if super.Platform && (super == c || len(super.Defaults) > 0 && (proxy.CallDefaults || substitute)) {
				compiledFor = v.release
			}
			p.Major = max(p.Major, classfile.MajorOf(max(min(compiledFor, defaultMethodsRelease), OldestTarget)))
		}
		_, simple := classfile.SplitName(name)
		simpleNames = append(simpleNames, simple)
	}
	pkg := proxyPackage
	if home := cmp.Or(append([]string{p.Home()}, own...)...); home != "" {
		pkg, _ = classfile.SplitName(home)
	}
	p.Name = pkg + strings.Join(simpleNames[:min(len(simpleNames), 3)], "$") + proxySuffix
	if proxy.Name != "" {
		p.Name = internalName(proxy.Name)
		if strings.ContainsAny(p.Name, ";[") || slices.Contains(strings.Split(p.Name, "/"), "") {
			return p, usageError("%q is not a valid name for a class", proxy.Name)
		}
		if !v.Lookup(p.Name).Missing && !isProxyClass(v.declaration(p.Name)) {
			return p, nameTaken(p.Name)
		}
		if platform.OwnsPackageOf(p.Name) { // from Java 9 a loader looks for it only in the JDK's module
			return p, &proxyclass.RefusalError{Reason: "only the JDK can define " + classfile.BinaryName(p.Name)}
		}
	}
	return p, nil
}

func isProxyClass(c *classfile.Class) bool {
	return c != nil && c.Attributes.Find(proxyMarker) != nil
}

// proxyMarker names the empty attribute by which a later run knows a class that it may replace.
const proxyMarker = input.Marker + "Proxy"

func internalName(javaName string) string {
	return classfile.EncodeText(strings.ReplaceAll(strings.TrimSuffix(strings.TrimSpace(javaName), ".class"), ".", "/"))
}

// findByJavaName takes the last dots of a name for those of nested classes, if that finds one.
func (v *view) findByJavaName(javaName string) string {
	name := internalName(javaName)
	for nested := name; ; {
		if twin := v.twins().of(nested); !v.Lookup(twin).Missing {
			return twin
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
	c.Attributes.Set(proxyMarker, nil)
	return c.Bytes()
}

// refuseProxy reports why a proxy cannot be made. It returns an error that is not the input's fault.
func (r *run) refuseProxy(proxy Proxy, err error) error {
	if is[*UsageError](err) {
		return err
	}
	why := causeOf(err)
	if refused, ok := errors.AsType[*proxyclass.RefusalError](err); ok {
		why = cause{code: BadProxy, message: refused.Reason}
		if v := r.viewFor(0); refused.Missing != "" {
			why.symbol, why.remedy = classfile.BinaryName(refused.Missing), "check the name, and put the jar that defines it on --classpath"
			if f := v.missingClass(v.Lookup(refused.Missing)); f != nil {
				why.message, _ = f.describe()
				why.remedy = v.libraryRemedy(refused.Missing) + "check the name and the target"
			}
		}
	}
	r.add(why, Location{File: "the proxy of " + strings.Trim(proxy.Extends+","+strings.Join(proxy.Interfaces, ","), ",")})
	return context.Cause(r.ctx)
}
