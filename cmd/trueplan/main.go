// Command trueplan tells the real changes in an infrastructure preview from the noise.
package main

import (
	"context"
	"os"

	"github.com/trueplan/trueplan/internal/cli"
	"github.com/trueplan/trueplan/internal/proxy/puproxy"
)

func main() {
	if puproxy.IsShim(os.Args[0]) {
		os.Exit(puproxy.Shim(os.Args[0], os.Args[1:]))
	}
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
