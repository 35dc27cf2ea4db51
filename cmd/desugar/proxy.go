package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"example.com/desugar/desugar"
)

func newProxyCommand() *cobra.Command {
	var (
		flags      runFlags
		proxy      desugar.Proxy
		interfaces []string
		output     string
	)
	cmd := &cobra.Command{
		Use:   "proxy --interface NAME... -o OUT",
		Short: "Write the class that java.lang.reflect.Proxy would make at run time",
		Example: `  desugar proxy --interface com.acme.Api --classpath app.jar -o build/classes
  desugar proxy --extends com.acme.Base --name com.acme.Mock --classpath app.jar -o mock.jar`,
		RunE: func(cmd *cobra.Command, more []string) error {
			if len(more) > 0 && len(interfaces) == 0 {
				return usageError("unexpected argument %q; name an interface with --interface, and its jar with --classpath", more[0])
			}
			for _, list := range append(interfaces, more...) {
				proxy.Interfaces = append(proxy.Interfaces, strings.Split(list, ",")...)
			}
			proxy.CallDefaults, flags.callDefaults = flags.callDefaults, false
			return flags.execute(cmd, nil, true, func(ctx context.Context, options desugar.Options) (*desugar.Report, error) {
				return desugar.WriteProxy(ctx, proxy, output, options)
			})
		},
	}
	set := cmd.Flags()
	set.StringArrayVar(&interfaces, "interface", nil, "implement the interface `NAME` (repeatable)")
	set.StringVar(&proxy.Extends, "extends", "", "write a subclass of the class `NAME`")
	set.StringVar(&proxy.Name, "name", "", "call the class `NAME` (default: the first supertype's, with $$Proxy after it)")
	set.StringVarP(&output, "output", "o", "", "write to `OUT`: a directory, a jar or a class file")
	flags.addTo(cmd, "proxy", "cache-stateless", "shared-runtime")
	return cmd
}
