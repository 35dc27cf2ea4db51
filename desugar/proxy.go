package desugar

import (
	"context"

	"example.com/desugar/desugar/internal/diag"
	"example.com/desugar/desugar/internal/driver"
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
	return options.run(func(o driver.Options) (*diag.Collector, error) {
		return driver.WriteProxy(ctx, o, driver.Proxy(proxy), output)
	})
}
