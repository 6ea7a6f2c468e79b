// Command trueplan tells the real changes in an infrastructure preview from the noise.
package main

import (
	"context"
	"os"

	"github.com/trueplan/trueplan/internal/cli"
	"github.com/trueplan/trueplan/internal/run/pulumi"
)

func main() {
	// Under `trueplan run`, Pulumi starts this same program under the name of each provider.
	if pulumi.IsShim(os.Args[0]) {
		os.Exit(pulumi.Shim(os.Args[0], os.Args[1:]))
	}
	// Any other command starts it under the name of an engine.
	if cli.IsShim(os.Args[0]) {
		os.Exit(cli.Shim(context.Background(), os.Args))
	}
	cli.PaceCollector()
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
